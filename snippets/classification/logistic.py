import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x = [0, 1, 2, 3, 4, 5, 20]
y = [0, 0, 0, 1, 1, 1, 1]

model = bd.fit(x, y, l2=1)
cut = -model.b / model.w[0]  # where the curve is 0.5
print("predictions", model.predict(x))

names = ["benign", "malignant"]
ax = bd.plot_boundary(model, x, y, names=names, xlim=(-4, 21))
ax.set(xlabel="tumour size $x$ (cm)")
plt.show()
