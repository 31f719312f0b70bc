#!/usr/bin/env python3
"""Serves a folder to this machine alone, on port 8000 if that is free.

Usage: serve.py FOLDER
"""
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# A browser keeps scores for each port apart, so the same ones are tried in the same order each time.
PORTS = range(8000, 8020)


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".json": "application/json", ".wasm": "application/wasm"}

    def end_headers(self) -> None:
        # Otherwise a reload after a build could mix old files with new.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for many files at once, and waits a second for one that was turned away.

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A page that is left while it loads hangs up.
        if not isinstance(sys.exc_info()[1], ConnectionError):
            super().handle_error(request, client_address)


def server_for(folder: Path, port: int) -> Server:
    return Server(("127.0.0.1", port), functools.partial(Handler, directory=str(folder)))


def main() -> str | None:
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        return __doc__
    for port in PORTS:
        try:
            server = server_for(Path(sys.argv[1]), port)
        except OSError:
            continue
        print(f"roomfall: open http://localhost:{port}/ to play; Ctrl+C stops the server", file=sys.stderr, flush=True)
        with server, contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
        return None
    return f"roomfall: ports {PORTS[0]} to {PORTS[-1]} are all in use."


if __name__ == "__main__":
    sys.exit(main())
