import numpy as np


def nodes(ages, salaries):
    """One row [age, salary] for every pair, in any order."""
    age, salary = np.meshgrid(ages, salaries)
    return np.column_stack([age.ravel(), salary.ravel()])
