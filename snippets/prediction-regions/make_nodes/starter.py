import numpy as np


def nodes(ages, salaries):
    """One row [age, salary] for every pair, in any order."""
    return np.column_stack([ages, salaries])
