import boundaries as bd

# The numeric question
z = 2 * 2 - 5
quiz_p, lost_sign = bd.sigmoid(z), bd.sigmoid(-z)

# Problem 2: the size at which p = 0.9
needed = bd.logit(0.9)
size = (needed + 5) / 2

# Problem 3: one more unit of score
rare, even = bd.sigmoid(bd.logit([0.02, 0.5]) + 1)

print(f"{size = :.2f}, {rare = :.3f}, {even = :.3f}")
