"""Run each snippet and lab that uses scikit-learn on whichever version is installed, and print what
it prints. A warning is an error. `make versions` compares three versions' output."""

import runpy
import sys
import warnings
from pathlib import Path

import matplotlib.pyplot as plt

ROOT = Path(__file__).parents[1]
# What they print is scikit-learn's own message, which changes.
MESSAGES = {"old_setting.py", "one_label.py"}

if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "src"))
    plt.switch_backend("agg")
    plt.show = lambda: plt.gcf().canvas.draw()
    for path in sorted([*ROOT.glob("snippets/**/*.py"), *ROOT.glob("docs/labs/*.py")]):
        if "sklearn" in path.read_text("utf-8") and path.name not in MESSAGES:
            print(path.relative_to(ROOT))
            with warnings.catch_warnings(record=True) as caught, plt.rc_context():
                warnings.simplefilter("ignore", DeprecationWarning)  # which Python hides too
                runpy.run_path(str(path))
            plt.close("all")
            if caught:
                sys.exit(f"{path} warns: {caught[0].message}")
