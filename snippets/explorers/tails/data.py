import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

plt.style.use("boundaries.course")
x = np.linspace(-3.5, 5.5, 91)  # the places where the cut can be


def setting(q, cut):
    """Bells at 0 and 2, with a share q of crosses. Every cut is scored."""
    rings, crosses = (1 - q) * norm.pdf(x), q * norm.pdf(x, loc=2)
    found = norm.sf(x, loc=2)
    right = q * found + (1 - q) * norm.cdf(x)
    _, ax = plt.subplots(figsize=(4.6, 2.7))
    ax.plot(x, rings, x, crosses, "--")
    ax.axvline(cut, color="k", linewidth=1.8)
    ax.set(xlabel="feature $x$", ylabel="share × density")
    curves = {"x": x, "rings": rings, "crosses": crosses}
    curves |= {"found": found, "right": right}
    curves = {name: values.round(5) for name, values in curves.items()}
    return {"curves": curves, "cut": cut, "top": 1.2 * rings.max()}


settings = {"equal": setting(0.5, cut=-1), "rare": setting(0.1, cut=1)}
plt.show()
