import os
import platform
import sys

from benchmarks import building, fitting, plotting, reading, writing

GROUPS = {
    group.__name__.rpartition(".")[2]: group.measure
    for group in (fitting, plotting, building, writing, reading)
}

if unknown := set(sys.argv[1:]) - set(GROUPS):
    sys.exit(f"There is no benchmark {unknown}. Choose from: {', '.join(GROUPS)}.")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
print("| What | Ours | Baseline | Ours ÷ baseline |\n|---|---|---|---|")
missed = []
for name in sys.argv[1:] or GROUPS:
    for row in GROUPS[name]():
        ratio = "" if row.ratio is None else f"{row.ratio:.2g}"
        print("|", " | ".join([*row[:3], ratio]), "|", flush=True)
        missed += [] if row.holds else [f"{row.what}: it should be {row.limit}."]
print("", *missed or ["Every limit holds."], sep="\n")
