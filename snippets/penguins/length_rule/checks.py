import boundaries as bd

CALL = "rule(w, b)"
CASES = [
    (
        {"w": [2, -4], "b": -20},
        (2, 10),
        "2 * length - 4 * depth - 20 is 0 where length is 2 * depth + 10.",
    )
]


def inputs(random, size):
    w = [random.uniform(0.5, 3), random.normal()]
    return {"w": [round(weight, 1) for weight in w], "b": -size - 0.5}


BOTH = "-w[1] / w[0], -b / w[0]"
MISTAKES = [
    (BOTH, "w[1] / w[0], b / w[0]", "Both change sign as they cross over."),
    (BOTH, "-w[0] / w[1], -b / w[1]", "That solves for the depth."),
    (BOTH, "-w[1], -b", "Divide by the weight on length."),
    ("-b /", "b /", "The bias changes sign too."),
]


def picture(answer):
    """The line that the reader's rule draws."""
    per_depth, start = answer.rule(answer.model.w, answer.model.b)
    line = bd.LogisticModel([1, -per_depth], -start)
    return line, answer.X_train, answer.y_train, 0.5
