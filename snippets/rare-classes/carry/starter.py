import boundaries as bd


def carry(p, old, new):
    """The probabilities p, moved from the share old to the share new."""
    return p * new / old


print(carry(bd.sigmoid([-2, 0, 2]), old=0.5, new=0.1))
