"""Running snippets and labs: `batch` asks, `pool` forks, and `snippet` or `lab` runs one.

`grading` checks an exercise, here and in the browser.
"""
