from scipy.special import expit


def case(random):
    return {"z": random.normal(scale=2), "g": expit}
