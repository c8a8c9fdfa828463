"""The command that serves a built site."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

# As some Windows machines have it.
WINDOWS = """import mimetypes, runpy, sys
mimetypes.add_type("text/plain", ".js")
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")"""


def test_a_site_serves_itself_to_a_crowd_with_nothing_installed(site, tmp_path):
    command = [sys.executable, "-I", "-S", "-c", WINDOWS, site / "serve.py", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"localhost:(\d+)", server.stdout.readline())[1]

            def kind(path):
                with urlopen(f"http://127.0.0.1:{port}/{path}", timeout=30) as answer:
                    return answer.headers.get_content_type()

            script = next(site.glob("assets/web*/*.js")).relative_to(site).as_posix()
            with ThreadPoolExecutor(40) as room:
                kinds = set(room.map(kind, [script, "lessons/sigmoid/"] * 40))
            assert kinds == {"text/javascript", "text/html"}
        finally:
            server.terminate()
