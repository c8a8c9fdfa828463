CALL = "carry(p, old, new)"
CASES = [
    (
        {"p": [0.5, 0.9], "old": 0.5, "new": 0.1},
        [0.1, 0.5],
        "From a half to a tenth, every point's odds are divided by 9.",
    ),
    (
        {"p": [0.2, 0.5], "old": 0.2, "new": 0.5},
        [0.5, 0.8],
        "From a fifth to a half, every point's odds are multiplied by 4.",
    ),
]


def inputs(random, size):
    old, new = random.uniform(0.02, 0.7, 2).round(2)
    p = random.uniform(0.01, 0.99, size).round(2)
    return {"p": p, "old": old, "new": new}


SHIFT, RESULT = (
    "bd.logit(new) - bd.logit(old)",
    "bd.sigmoid(bd.logit(p) + shift)",
)
MISTAKES = [
    (
        RESULT,
        "p * new / old",
        "That scales the probabilities, and can push one above 1. It is "
        "the odds that are scaled.",
    ),
    (SHIFT, "bd.logit(old) - bd.logit(new)", "That shifts the wrong way."),
    (SHIFT, "bd.logit(new)", "Take the old share's logit off as well."),
    (
        SHIFT,
        "bd.logit(new / (new + old))",
        "Compare the odds of the two shares, not the shares themselves.",
    ),
    (RESULT, "bd.logit(p) + shift", "Those are scores. Apply the sigmoid."),
    (
        RESULT,
        "p / (1 - p) * new / (1 - new) * (1 - old) / old",
        "Those are odds. Turn them back into probabilities.",
    ),
    (RESULT, "bd.sigmoid(p + shift)", "Turn p into a score first."),
]
