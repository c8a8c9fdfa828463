"""`python -m lessonkit.runtime` fetches the Python that runs in the reader's browser."""

from lessonkit.browser.pyodide import main

if __name__ == "__main__":
    main()
