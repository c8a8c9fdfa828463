"""What the progress page counts."""

import json
from html import unescape

from lessonkit.course import Course
from lessonkit.write.html import Written

PATH = "assets/tasks.json"


def listed(course: Course, written: dict[str, Written]) -> bytes:
    """Each page of the navigation that has tasks, with its title and its address."""
    pages = [
        {"title": unescape(page.title), "url": course.urls[path], "tasks": page.tasks}
        for path in course.nav
        if (page := written.get(path)) and page.tasks
    ]
    return json.dumps(pages, separators=(",", ":")).encode()
