import numpy as np


def nodes(ages, salaries):
    """One row [age, salary] for every pair, with age changing fastest."""
    return np.column_stack([ages, salaries])
