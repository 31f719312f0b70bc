"""A roomfall-server of a test's own on 127.0.0.1, and the least of a client for it."""
import http.client
import json
import os
import socket
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

BUILD = Path(os.environ["BUILD"])
PROGRAM = BUILD / "roomfall-server"
PATIENCE = 30  # Seconds. Only a test that fails waits so long.
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
HANDSHAKE = ("GET /ws HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
             "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n")


def until(holds: Callable[[], object]) -> None:
    end = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < end, "gave up waiting"
        time.sleep(0.02)


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self) -> Any:
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.body)


class Client:
    def __init__(self, connection: socket.socket, headers: str = "") -> None:
        self.socket = connection
        self.socket.sendall(f"{HANDSHAKE}{headers}\r\n".encode())
        self.stream = connection.makefile("rb")
        assert self.stream.readline().startswith(b"HTTP/1.1 101 ")
        while self.stream.readline().strip():
            pass

    def send_frame(self, opcode: int, payload: bytes) -> None:
        size = len(payload)
        length = (bytes([128 + size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big") if size < 1 << 16 else
                  b"\xff" + size.to_bytes(8, "big"))
        self.socket.sendall(bytes([128 + opcode]) + length + bytes(4) + payload)

    def frame(self) -> tuple[int, bytes]:
        first, size = self.stream.read(2)
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
        return first & 15, self.stream.read(size)

    def send(self, kind: str, **fields: object) -> None:
        self.send_frame(TEXT, json.dumps({"type": kind, **fields}).encode())

    def expect(self, kind: str) -> Any:
        """Skips other messages, but not a refusal."""
        while True:
            opcode, payload = self.frame()
            assert opcode == TEXT, (opcode, payload)
            message = json.loads(payload)
            if message["type"] == kind:
                return message
            assert message["type"] not in ("refused", "not_ranked"), message

    def hello(self, name: str, token: str = "") -> Any:
        self.send("hello", version=1, name=name, token=token)
        return self.expect("welcome")

    def close_code(self) -> int:
        while (frame := self.frame())[0] != CLOSE:
            pass
        return int.from_bytes(frame[1][:2], "big")

    def rank(self) -> Any:
        """Plays a game for Marathon's table."""
        self.send("ask_ticket", table="marathon")
        ticket = self.expect("ticket")
        record = subprocess.check_output([BUILD / "tests/short_game", str(ticket["seed"])], text=True)
        self.send("submit", ticket=ticket["ticket"], record=record)
        return self.expect("ranked")


class Hosted(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="roomfall hosting ")))
        self.data = self.folder / "my data"
        self.site = self.folder / "site"
        self.site.mkdir()

    def start(self, *options: str, before: tuple[str, ...] = ()) -> None:
        with open(self.folder / "log", "a") as log:
            self.server = subprocess.Popen(
                [*before, PROGRAM, "--port", "0", "--data-dir", self.data, "--site", self.site, *options],
                stdout=subprocess.PIPE, stderr=log, text=True)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.kill)
        assert self.server.stdout
        line = self.server.stdout.readline()
        self.assertRegex(line, r"^http://127\.0\.0\.1:\d+\n$", self.log())
        self.port = int(line.rpartition(":")[2])

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def command(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([PROGRAM, "--data-dir", self.data, *words], capture_output=True, text=True,
                              timeout=PATIENCE)

    def connect(self) -> socket.socket:
        return self.enterContext(socket.create_connection(("127.0.0.1", self.port), PATIENCE))

    def client(self, headers: str = "") -> Client:
        client = Client(self.connect(), headers)
        self.addCleanup(client.stream.close)
        return client

    def send_raw(self, request: str, method: str = "GET") -> Response:
        with self.connect() as connection:
            connection.sendall(request.encode())
            with http.client.HTTPResponse(connection, method=method) as response:
                response.begin()
                return Response(response.status, response.headers, response.read())

    def get(self, target: str, headers: str = "", method: str = "GET") -> Response:
        return self.send_raw(f"{method} {target} HTTP/1.1\r\nHost: here\r\n{headers}\r\n", method)

    def metrics(self) -> dict[str, float]:
        lines = self.get("/metrics").body.decode().splitlines()
        return {line.split()[0]: float(line.split()[1]) for line in lines if not line.startswith("#")}

    def assert_error(self, response: Response, status: int, words: str = "") -> None:
        self.assertEqual(response.status, status, response.body)
        self.assertRegex(response.json()["message"], words or ".")
