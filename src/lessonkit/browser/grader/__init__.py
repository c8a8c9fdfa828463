"""Running a reader's code and marking it.

The same files run in the build, in the page and in a downloaded notebook. In the last two they
are a package of their own, `grader`, so they import nothing else of `lessonkit`.
"""

SETTINGS = {"title", "xlabel", "ylabel", "aspect"}  # what `ax.set` takes in the page
