"""Runs the roomfall-server in $BUILD, as its host and its visitors would."""
import contextlib
import gzip
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import unittest

from running_server import BUILD, HANDSHAKE, PATIENCE, PING, PONG, TEXT, Client, Hosted, until


class Routes(Hosted):
    def test_files_have_their_types_and_head_has_no_body(self) -> None:
        self.start()
        for name, target, kind in [("index.html", "/?lobby=ABCD", "text/html"),
                                   ("a b.js", "/a%20b.js", "text/javascript"),
                                   ("game.wasm", "/game.wasm", "application/wasm")]:
            contents = name.encode() * 300_000
            (self.site / name).write_bytes(contents)
            response = self.get(target)
            self.assertEqual((response.status, response.headers.get_content_type()), (200, kind))
            self.assertTrue(response.body == contents)
            self.assertEqual(response.headers["X-Content-Type-Options"], "nosniff")
        connection = self.connect()
        connection.sendall(b"HEAD /game.wasm HTTP/1.1\r\n\r\nHEAD /none HTTP/1.1\r\nConnection: close\r\n\r\n")
        with connection.makefile("rb") as stream:
            first, second, rest = stream.read().split(b"\r\n\r\n")
        self.assertIn(b"Content-Length: 2700000", first)
        self.assertEqual((second[:12], rest), (b"HTTP/1.1 404", b""))

    def test_a_browser_is_told_of_a_new_release_and_only_then(self) -> None:
        (self.site / "main.js").write_text("old")
        self.start()
        old = self.get("/main.js")
        self.assertEqual(old.headers["Cache-Control"], "no-cache")
        again = f"If-None-Match: W/{old.headers['ETag']}\r\n"
        self.assertEqual(self.get("/main.js", again).status, 304)
        (self.site / "main.js").write_text("new")
        os.utime(self.site / "main.js", (1, 1))
        self.assertEqual(self.get("/main.js", again)[::2], (200, b"new"))

    def test_the_page_is_compressed_for_those_who_take_that(self) -> None:
        contents = b"program " * 100_000
        (self.site / "game.wasm").write_bytes(contents)
        self.start()
        packed = self.get("/game.wasm", "Accept-Encoding: br, gzip, deflate\r\n")
        self.assertEqual((packed.headers["Content-Encoding"], packed.headers["Vary"]), ("gzip", "Accept-Encoding"))
        self.assertLess(len(packed.body), len(contents) / 10)
        self.assertTrue(gzip.decompress(packed.body) == contents)
        for taken in ["identity", "gzip;q=0", "br"]:
            plain = self.get("/game.wasm", f"Accept-Encoding: {taken}\r\nIf-None-Match: {packed.headers['ETag']}\r\n")
            self.assertTrue(plain.body == contents, taken)

    def test_with_no_page_it_says_what_to_do(self) -> None:
        self.start()
        self.assertIn(b"--site", self.get("/").body)
        self.assertRegex(self.log(), r"(?m)^\d{4}-\d\d-\d\dT[\d:]{8}Z there is no web page")

    def test_nothing_outside_the_site_or_hidden_in_it_is_read(self) -> None:
        (self.folder / "site-beside").mkdir()
        for name in ["secret", "site-beside/secret", "site/.secret"]:
            (self.folder / name).write_text("not for visitors")
        (self.site / "link").symlink_to("../secret")
        (self.site / "up").symlink_to("..")
        (self.site / "open").write_text("for all")
        os.mkfifo(self.site / "pipe")
        self.start()
        self.assertEqual(self.get("/open").body, b"for all")
        whole = str(self.folder / "secret").replace(" ", "%20")
        for target in ["/../secret", "/%2e%2e/secret", "/..%2fsecret", "/%252e%252e/secret", "/..\\secret", "/link",
                       "/up/secret", "/../site-beside/secret", "/" + whole, "/%2f" + whole, "/.secret", "/pipe",
                       "/a\\..\\.secret", "/%c0%ae%c0%ae/secret", "/up", "/" + "a" * 5000]:
            with self.subTest(target[:40]):
                self.assert_error(self.get(target), 404)
        for target in ["/open%00.js", "/%", "/%4", "/%zz", "/%-1", "/a%0d%0aX:%20y", "../secret"]:
            with self.subTest(target):
                self.assert_error(self.get(target), 400)

    def test_a_result_is_in_its_table_with_its_record(self) -> None:
        self.start()
        self.assertIn("marathon", self.get("/api/tables").json())
        self.assertEqual(self.get("/api/tables/marathon").json(), [])
        name = '<b>"%s\' {}'
        player = self.client()
        player.hello(name)
        player.rank()
        [row] = self.get("/api/tables/marathon").json()
        self.assertEqual(list(row), ["rank", "name", "score", "ticks", "date", "record"])
        self.assertEqual((row["rank"], row["name"]), (1, name))
        self.assertEqual(self.get("/api/records/" + row["record"]).json()["result"]["score"], row["score"])
        self.assertEqual(self.get("/api/tables/marathon?other=1&page=2").json(), [])

    def test_errors_are_json_with_the_fitting_status(self) -> None:
        self.start()
        self.assertEqual(self.get("/api/health").status, 200)
        for target in ["/api/tables/none", "/api/tables/", "/api/records/none", "/api/records/%ff", "/api"]:
            self.assert_error(self.get(target), 404)
        for page in ["0", "-1", "x", "1.5", "", "9" * 30]:
            self.assert_error(self.get("/api/tables/marathon?page=" + page), 400, "page")
        self.assert_error(self.get("/api/tables", method="POST"), 405)
        self.assert_error(self.get("/ws"), 426)
        self.assert_error(self.send_raw(HANDSHAKE.replace("Key", "Lock") + "\r\n"), 400, "Key")
        self.assert_error(self.send_raw("hello\r\n\r\n"), 400)

    def test_metrics_are_declared_and_count(self) -> None:
        self.start()
        text = self.get("/metrics").body.decode()
        metric = r"# HELP ((?:roomfall|process)_[a-z_]+) .+\n# TYPE \2 (counter|gauge)\n\2 [\d.e-]+\n"
        self.assertRegex(text, f"^({metric})+$")
        names = re.findall(r"# TYPE (\S+)", text)
        self.assertEqual(len(names), len(set(names)))
        self.assertEqual(self.metrics()["roomfall_http_requests_total"], 2)


class Limits(Hosted):
    def test_large_requests_and_messages_are_refused(self) -> None:
        self.start()
        self.assert_error(self.get("/", f"Cookie: {'a' * 20_000}\r\n"), 431)
        self.assert_error(self.get("/", "Content-Length: 1000000000\r\n", "POST"), 413)
        client = self.client()
        client.send_frame(TEXT, b" " * (128 * 1024 + 1))
        self.assertEqual(client.close_code(), 1009)

    def test_an_address_has_only_so_many_connections(self) -> None:
        self.start("--http-connections-per-address", "2", "--connections-per-address", "1")
        self.client().hello("First")
        self.assertEqual(self.client().expect("refused")["why"], "server_full")
        held = [self.connect(), self.connect()]
        self.assertEqual(self.connect().recv(1), b"")
        held[0].sendall(b"GET /api/health HTTP/1.1\r\n\r\n")
        self.assertEqual(held[0].recv(12), b"HTTP/1.1 200")

    def statuses_from(self, address: str, count: int) -> set[int]:
        return {self.get("/api/health", f"X-Forwarded-For: 192.0.2.{claimed}, {address}\r\n").status
                for claimed in range(count)}

    def test_a_forwarded_address_counts_only_from_the_proxy(self) -> None:
        for proxy, second in [("127.0.0.1", 200), ("127.0.0.2", 429)]:
            self.start("--requests-per-address", "1", "--proxy", proxy)
            self.assertEqual(self.statuses_from("192.0.2.1", 60), {200, 429})
            self.assertEqual(max(self.statuses_from("192.0.2.2", 15)), second)

    def test_pings_are_answered_until_they_are_a_flood(self) -> None:
        self.start()
        client = self.client()
        client.send_frame(PING, b"there?")
        self.assertEqual(client.frame(), (PONG, b"there?"))
        with contextlib.suppress(ConnectionError):
            for _ in range(200):
                client.send_frame(PING, b"")
        until(lambda: "cut off 127.0.0.1: it floods" in self.log())
        self.client().hello("Another")

    def test_a_reader_who_falls_behind_is_cut_off_and_one_who_keeps_up_is_not(self) -> None:
        self.start()
        quick, slow = self.client(), self.client()
        quick.hello("Quick")
        slow.hello("Slow")
        quick.rank()
        record = self.get("/api/tables/marathon").json()[0]["record"]
        # Nothing that could be played in a test's time is long enough.
        with contextlib.closing(sqlite3.connect(self.data / "roomfall.sqlite")) as database, database:
            long = self.get("/api/records/" + record).json()
            long["commands"] = long["commands"][0] * 400_000
            database.execute("UPDATE records SET text = ?", [json.dumps(long)])
        with contextlib.suppress(ConnectionError):
            for _ in range(12):
                for player in slow, slow, slow, quick:
                    player.send("ask_record", record=record)
                self.assertGreater(len(quick.expect("record")["text"]), 400_000)
        until(lambda: "it reads too slowly" in self.log())
        quick.send("ping")
        quick.expect("pong")
        self.assertEqual(self.metrics()["roomfall_socket_cuts_total"], 1)

    def test_with_no_files_left_it_waits_and_then_goes_on(self) -> None:
        self.start(before=("prlimit", "--nofile=40"))
        held = [self.connect() for _ in range(40)]
        until(lambda: "Too many open files" in self.log())
        for connection in held:
            connection.close()
        self.assertEqual(self.get("/api/health").status, 200)
        self.assertLess(self.log().count("Too many open files"), PATIENCE)


class Life(Hosted):
    def match(self) -> list[Client]:
        players = [self.client(), self.client()]
        for player in players:
            player.hello("Player")
            player.send("quick_match")
        [self.round] = {player.expect("round_begins")["round"] for player in players}
        return players

    def test_a_signal_lets_the_match_end_and_then_stops_it(self) -> None:
        self.start()
        leaver, other = self.match()
        self.server.terminate()
        until(lambda: "once the matches have ended" in self.log())
        self.assertEqual(self.get("/api/health").status, 200)
        leaver.send("leave")
        other.send("moves", round=self.round, first=1)  # A foul, which is the quickest way to the end.
        record = other.expect("round_ends")["record"]
        for player in leaver, other:
            self.assertEqual(player.close_code(), 1001)
            player.socket.shutdown(socket.SHUT_WR)
        self.assertEqual(self.server.wait(PATIENCE), 0)
        self.start()
        self.assertEqual(self.get("/api/records/" + record).status, 200)

    def test_a_second_signal_stops_it_at_once(self) -> None:
        self.start()
        self.match()
        self.server.send_signal(signal.SIGINT)
        until(lambda: "once the matches have ended" in self.log())
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(10), 0)  # The players would be absent only after that.

    def test_a_kill_loses_no_result_that_was_acknowledged(self) -> None:
        names = ["First", "Second", "Third"]
        tokens = []
        for name in names:
            self.start()
            player = self.client()
            tokens.append(player.hello(name)["token"])
            player.rank()
            self.server.kill()
            self.server.wait()
        self.start()
        self.assertCountEqual([row["name"] for row in self.get("/api/tables/marathon").json()], names)
        self.assertEqual([self.client().hello("", token)["name"] for token in tokens], names)

    def test_what_stops_it_from_starting_is_named(self) -> None:
        self.start()
        (self.folder / "file").touch()
        for words, status, cause in [(["--port", str(self.port)], 1, "in use"), (["--port", "65536"], 2, "--port"),
                                     (["--listen", "here"], 1, "--listen"), (["--prot", "1"], 2, "--prot"),
                                     (["--site", str(self.folder / "none")], 1, "not a folder"),
                                     (["--data-dir", str(self.folder / "file/data")], 1, "cannot be made")]:
            done = self.command("--port", "0", *words)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(cause, done.stderr)


class Host(Hosted):
    def rank(self, name: str) -> tuple[str, str]:
        """Returns the player's number, and their token."""
        player = self.client()
        token = player.hello(name)["token"]
        player.rank()
        [_, line] = self.command("players", name).stdout.splitlines()
        return line.split()[0], token

    def names(self) -> list[str]:
        return sorted(row["name"] for row in self.get("/api/tables/marathon").json())

    def test_commands_take_effect_while_it_runs(self) -> None:
        self.start()
        self.rank("Kind")
        rude, token = self.rank("Rude")
        self.assertIn('"Rude"', self.command("bar", rude).stdout)
        self.assertEqual(self.names(), ["Kind"])
        barred = self.client()
        barred.send("hello", version=1, token=token)
        self.assertEqual(barred.expect("refused")["why"], "barred")
        self.command("unbar", rude)
        self.assertEqual(self.names(), ["Kind", "Rude"])
        self.command("remove-name", rude)
        self.assertEqual(self.names(), ["Kind", f"Player {rude}"])
        [record] = [row["record"] for row in self.get("/api/tables/marathon").json() if row["name"] != "Kind"]
        self.assertIn(f"Player {rude}", self.command("players", "--record", record).stdout)
        self.command("remove-record", record)
        self.assertEqual(self.names(), ["Kind"])
        self.assert_error(self.get("/api/records/" + record), 404)

    def test_a_backup_is_a_database_to_start_from(self) -> None:
        self.start()
        self.rank("Before")
        copy = self.folder / "copy"
        copy.mkdir()
        self.assertEqual(self.command("backup", copy / "roomfall.sqlite").returncode, 0)
        self.rank("After")
        self.assertEqual(self.command("backup", copy / "roomfall.sqlite").returncode, 1)
        self.data = copy
        self.start()
        self.assertEqual(self.names(), ["Before"])

    def test_what_is_not_there_is_an_error(self) -> None:
        self.assertIn("there is no database", self.command("players").stderr)
        self.assertFalse(self.data.exists())
        self.start()
        for words in [("bar", "7"), ("remove-name", "7"), ("remove-record", "x"), ("players", "--record", "x")]:
            done = self.command(*words)
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, "there is no (player|record)")


class Package(Hosted):
    def test_it_holds_a_server_that_finds_its_page_and_a_sound_unit(self) -> None:
        def run(*words: object) -> str:
            return subprocess.check_output(list(map(str, words)), stderr=subprocess.STDOUT, text=True)

        run(os.environ["CPACK"], "--config", BUILD / "packaging/server/CPackConfig.cmake", "-B", self.folder,
            "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip")
        [deb] = self.folder.glob("roomfall-server_*.deb")
        depends = run("dpkg-deb", "--field", deb, "Depends")
        self.assertIn("libsqlite3", depends)
        self.assertNotRegex(depends, "libgl|libx11|openal|fonts")
        run("dpkg-deb", "--extract", deb, self.folder)
        usr = self.folder / "usr"
        self.assertEqual(os.listdir(usr / "bin"), ["roomfall-server"])
        self.assertIn(f"={usr}/share/roomfall-server/site", run(usr / "bin/roomfall-server", "--help"))
        self.assertTrue((usr / "share/doc/roomfall-server/licences/boost.txt").is_file())
        if shutil.which("systemd-analyze"):
            unit = (usr / "lib/systemd/system/roomfall-server.service").read_text()
            here = self.folder / "roomfall-server.service"
            here.write_text(unit.replace("/usr/bin/roomfall-server", f'"{usr}/bin/roomfall-server"'))
            self.assertEqual(run("systemd-analyze", "verify", here), "")


if __name__ == "__main__":
    unittest.main()
