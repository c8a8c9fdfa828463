import numpy as np

limit = np.log(np.finfo(float).max)  # exp overflows above this


def sigmoid(z):
    small = np.exp(-np.abs(z))  # never above 1
    return np.where(z >= 0, 1 / (1 + small), small / (1 + small))


z = np.array([-1000, 0, 1000])
with np.errstate(over="raise"):  # stop, where NumPy would only warn
    try:
        print("naive:", 1 / (1 + np.exp(-z)))
    except FloatingPointError as error:
        print("naive:", error)
    print("safe: ", sigmoid(z))
