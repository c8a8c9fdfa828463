"""Serves the built course, from the folder that this file is in. It needs only Python 3.

python serve.py           to this computer
python serve.py --room    to everyone on its network
"""

import argparse
import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Windows may call a script plain text, which a browser then refuses to run.
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
TYPES.update({".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml"})


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def log_message(self, *_: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 512  # a room opens the same page at the same moment

    def handle_error(self, *_: object) -> None:
        """A reader closed a page while it was loading."""


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve the built course.")
    parser.add_argument("--room", action="store_true", help="let others on this network open it")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any that is free")
    chosen = parser.parse_args()
    handler = partial(Handler, directory=str(Path(__file__).resolve().parent))
    try:
        server = Server(("" if chosen.room else "127.0.0.1", chosen.port), handler)
    except OSError as error:
        parser.exit(
            1, f"Port {chosen.port} cannot be used ({error}). Choose another with --port.\n"
        )
    print(f"Open http://localhost:{server.server_port}/ and press Ctrl+C to stop.", flush=True)
    if chosen.room:
        print(
            f"The room opens http://{socket.gethostname().split('.')[0]}.local:{server.server_port}/"
        )
        print(
            "If that fails, put this computer's address, from its network settings, for the name."
        )
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
