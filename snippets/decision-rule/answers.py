import boundaries as bd

# The questions
p_of_score = bd.sigmoid(0.2)
w, b = 4, -6
quiz_point, lost_sign, upside_down = -b / w, b / w, -w / b

# Problem 1: ice
ice = bd.LogisticModel(w=[-0.5], b=1)
freezing = -ice.b / ice.w[0]
at_zero = ice.predict_proba([0])[0, 1]

# Problem 2: a boundary at 4, with p = 0.9 at 6
weight = bd.logit(0.9) / 2
bias = -4 * weight

print(f"{freezing = :.1f}, {weight = :.3f}, {bias = :.3f}")
