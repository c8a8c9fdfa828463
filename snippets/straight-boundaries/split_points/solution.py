# The line x2 = x1 - 0.5, with w pointing up and to the left
w = [-1, 1]
b = 0.5
