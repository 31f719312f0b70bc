"""`roomfall bot --server`, against the real server. ROOMFALL_PROGRAM_DIR has both programs."""
import base64
import hashlib
import json
import os
import re
import socket
import ssl
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from urllib.request import urlopen

from lag_proxy import Lag, LagProxy
from local_server import local_server

PROGRAMS = Path(os.environ["ROOMFALL_PROGRAM_DIR"])
RULES = Path(__file__).resolve().parents[1] / "samples/brief-rounds.toml"
NO_LAG = Lag(delay=0, jitter=0)


class OnlineBot(unittest.TestCase):
    def setUp(self) -> None:
        self.port = self.enterContext(local_server(PROGRAMS / "roomfall-server"))
        self.address = f"http://127.0.0.1:{self.port}/"
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def bot(self, address: str, *options: str, **environment: str) -> subprocess.Popen[str]:
        words: list[str | Path] = [PROGRAMS / "roomfall", "bot", "--server", address, "--rules", RULES, *options]
        bot = self.enterContext(subprocess.Popen(words, env=os.environ | environment, stdout=subprocess.PIPE,
                                                 stderr=subprocess.PIPE, text=True))
        self.addCleanup(bot.kill)
        return bot

    def assert_fails(self, bot: subprocess.Popen[str], status: int, cause: str) -> None:
        output, errors = bot.communicate(timeout=60)
        self.assertIn(cause, errors)
        self.assertEqual((bot.returncode, output), (status, ""))

    def with_tls(self, name: str, lag: Lag = NO_LAG) -> tuple[LagProxy, str]:
        """A proxy with a certificate for `name`, and the file that has the certificate."""
        certificate, key = self.folder / f"{name}.pem", self.folder / "key.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test", "-addext",
                        f"subjectAltName={name}", "-keyout", key, "-out", certificate], check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        return self.enterContext(LagProxy(self.port, lag, tls=tls)), str(certificate)

    def wait_for_a_round(self) -> None:
        for _ in range(600):
            if b"roomfall_rounds_total 0" not in urlopen(self.address + "metrics").read():
                return
            time.sleep(0.05)
        self.fail("no round began")

    def test_two_agree_on_a_match_though_one_has_tls_lag_and_a_cut_and_a_third_has_no_seat(self) -> None:
        proxy, certificate = self.with_tls("DNS:localhost", Lag(delay=0.05))
        bots = [self.bot(self.address + "?lobby=duel", "--json"),
                self.bot(f"https://localhost:{proxy.port}", "--lobby", "DUEL", "--level", "4", "--json",
                         SSL_CERT_FILE=certificate)]
        self.wait_for_a_round()
        self.assert_fails(self.bot(self.address, "--lobby", "DUEL"), 1, "every seat of the lobby is taken")
        proxy.cut(0.2)

        near, far = (json.loads(bot.communicate(timeout=120)[0]) for bot in bots)
        self.assertGreater(proxy.connections, 1)
        self.assertEqual((near["won"], near["lost"]), (far["lost"], far["won"]))
        self.assertEqual(near["won"] + near["lost"], 1)
        [here], [there] = near["matches"], far["matches"]
        self.assertEqual(here, there | {"won": there["lost"], "lost": there["won"]})
        self.assertEqual(max(here["won"], here["lost"]), 2)
        self.assertEqual(near["records"], far["records"])
        self.assertEqual(len(near["records"]), here["rounds"])
        for name in near["records"]:
            record = urlopen(f"{self.address}api/records/{name}").read()
            self.assertIn(b"Bot (level 4)", record)
            subprocess.run([PROGRAMS / "roomfall", "replay", "-"], input=record, check=True, stdout=subprocess.DEVNULL)

    def test_a_certificate_must_be_trusted_and_for_that_host(self) -> None:
        for name, host, trusted, cause in [("DNS:localhost", "localhost", False, "self-signed certificate"),
                                           ("DNS:example.invalid", "localhost", True, "hostname mismatch"),
                                           ("DNS:localhost", "127.0.0.1", True, "IP address mismatch")]:
            with self.subTest(cause):
                proxy, certificate = self.with_tls(name)
                bot = self.bot(f"https://{host}:{proxy.port}", "--lobby", "DUEL",
                               SSL_CERT_FILE=certificate if trusted else os.devnull)
                self.assert_fails(bot, 1, f"its certificate is not trusted: {cause}")
                self.assertEqual(proxy.connections, 0)

    def test_it_says_why_a_server_cannot_be_reached(self) -> None:
        deaf = self.enterContext(socket.socket())
        deaf.bind(("127.0.0.1", 0))
        for address, cause in [(f"127.0.0.1:{deaf.getsockname()[1]}", "nothing is listening at that address"),
                               (self.address + "elsewhere", "no Roomfall server is at that address (HTTP 404)"),
                               (self.address.replace("http", "https"), "no secure connection can be made")]:
            with self.subTest(cause):
                self.assert_fails(self.bot(address, "--lobby", "DUEL"), 1, cause)

    def test_a_message_past_the_limit_is_refused_before_it_has_come(self) -> None:
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(60)
        bot = self.bot(f"127.0.0.1:{listener.getsockname()[1]}", "--lobby", "DUEL")
        peer = self.enterContext(listener.accept()[0])
        [key] = re.findall(rb"Sec-WebSocket-Key: (\S+)", peer.recv(4096))
        accept = base64.b64encode(hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
        peer.sendall(b"HTTP/1.1 101 \r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Accept: " + accept +
                     b"\r\n\r\n\x81\x7f" + (2**20 + 1).to_bytes(8, "big"))
        self.assert_fails(bot, 1, "it sent a message that is too long")

    def test_bad_options_are_refused(self) -> None:
        self.assert_fails(self.bot(self.address), 2, "--server: needs --lobby")
        self.assert_fails(self.bot(self.address, "--lobby", "?"), 2, "3 to 12 letters and digits")
        self.assert_fails(self.bot(self.address, "--lobby", "DUEL", "--seed", "1"), 2, "--seed: cannot go with")
        self.assert_fails(self.bot(self.address.replace("http", "ftp"), "--lobby", "DUEL"), 2, "begins with http://")


if __name__ == "__main__":
    unittest.main()
