import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.tumours()
model = bd.fit(x, y, l2=1)
w, b = model.w[0], model.b

_, ax = plt.subplots(figsize=(4.6, 3.2))
bd.plot_points(x, y, ax=ax)
ax.plot(x, w * x + b, color="k")  # the mistake
ax.set(title="Wrong", xlabel="tumour size $x$ (cm)")
plt.show()
