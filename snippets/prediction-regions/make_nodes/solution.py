import numpy as np


def nodes(ages, salaries):
    """One row [age, salary] for every pair, with age changing fastest."""
    age, salary = np.meshgrid(ages, salaries)
    return np.column_stack([age.ravel(), salary.ravel()])
