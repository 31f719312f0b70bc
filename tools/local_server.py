"""A real roomfall-server for a test, on a free port of this machine and with a database of its own."""
import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit


@contextlib.contextmanager
def local_server(program: Path, *options: str | Path) -> Iterator[int]:
    """Gives its port."""
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
            [program, "--port", "0", "--data-dir", folder, *options], stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            port = urlsplit(server.stdout.readline().strip()).port
            assert port is not None, "the server did not start"
            yield port
        finally:
            server.kill()
