import matplotlib.pyplot as plt

plt.style.use("boundaries.course")
w, b = 2, -5
boundary = -b / w

_, ax = plt.subplots(figsize=(4.6, 1.6))
ax.axvspan(0, boundary, color="C0", alpha=0.15, linewidth=0)
ax.axvspan(boundary, 5, color="C1", alpha=0.15, linewidth=0)
ax.plot(boundary, 0, "D", color="k", clip_on=False, zorder=3)
ax.text(boundary, 0.2, "boundary", ha="center")
ax.text(1, 0.6, "predict 0", ha="center")
ax.text(4, 0.6, "predict 1", ha="center")
ax.set(xlabel="tumour size $x$ (cm)", xlim=(0, 5), ylim=(0, 1), yticks=[])
ax.spines["left"].set_visible(False)
plt.show()
