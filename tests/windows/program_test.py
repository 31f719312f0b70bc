"""The zip and the installer in build-windows/, under Wine. It needs a display, and build/roomfall to compare with."""
import array
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

from lag_proxy import Lag, LagProxy
from local_server import local_server

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-windows"
LINUX = ROOT / "build/roomfall"
HOME = Path(tempfile.mkdtemp(prefix="roomfall wine "))
UNPACKED = HOME / "trò chơi"
GAME = UNPACKED / "roomfall.exe"
ENV = os.environ | {"WINEPREFIX": str(HOME / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8", "LANG": "C.UTF-8",
                    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=", "ALSOFT_DRIVERS": "null"}


def wine(*words: str | Path, typed: bytes = b"", **more: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["wine", *words], cwd=HOME, env=ENV | more, input=typed, capture_output=True, timeout=300)


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], env=ENV, check=True, timeout=120, stdout=subprocess.DEVNULL)


def eventually(holds: Callable[[], object]) -> bool:
    for _ in range(600):
        if holds():
            return True
        time.sleep(0.1)
    return False


def tearDownModule() -> None:
    for order in ["--kill", "--wait"]:
        subprocess.run(["wineserver", order], env=ENV)
    shutil.rmtree(HOME)


def setUpModule() -> None:
    (HOME / "prefix").mkdir()
    # Started by a command whose output is read, these would keep its pipes open.
    for start in (["wineserver", "--persistent"], ["wineboot", "--init"]):
        subprocess.run(start, env=ENV, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    [archive] = BUILD.glob("roomfall-*-windows.zip")
    zipfile.ZipFile(archive).extractall(UNPACKED)


class Zip(unittest.TestCase):
    def test_the_program_is_windowed_has_an_icon_and_needs_only_windows(self) -> None:
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "--private-headers", GAME], text=True)
        self.assertIn("(Windows GUI)", headers)
        self.assertIn("GLFW_ICON", headers)
        libraries = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.", headers)}
        self.assertIn("kernel32", libraries)
        self.assertLessEqual(libraries, {"advapi32", "avrt", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "shell32",
                                         "user32", "winhttp", "winmm"})

    def test_it_has_the_licence_of_what_only_windows_links(self) -> None:
        self.assertIn("GNU", (UNPACKED / "roomfall-manual/licences/OpenAL.txt").read_text())

    def test_no_path_is_made_from_a_string_in_the_code_page(self) -> None:
        """formats::path_of is the way. Without it, a name in another script is garbled by some releases of g++."""
        modules = sorted(BUILD.glob("src/*/libroomfall_*.a"))
        self.assertGreater(len(modules), 10)
        for module in modules:
            used = subprocess.check_output(["x86_64-w64-mingw32-nm", "--demangle", "-u", module], text=True)
            self.assertFalse(re.findall(r"std::codecvt<wchar_t, char, \w+>::do_in", used), module.name)

    def test_the_systems_own_tests_pass(self) -> None:
        ran = wine(BUILD / "windows_tests.exe")
        self.assertEqual(ran.returncode, 0, ran.stdout.decode(errors="replace"))
        self.assertIn(b"[  PASSED  ]", ran.stdout)


class Subcommands(unittest.TestCase):
    def test_each_pinned_record_gives_what_it_does_on_linux(self) -> None:
        records = sorted((ROOT / "tests/samples/records").iterdir())
        self.assertGreaterEqual(len(records), 17)
        for record in records:
            with self.subTest(record.name):
                ran = wine(GAME, "replay", record, "--json")
                self.assertEqual((ran.returncode, ran.stderr), (0, b""))
                self.assertEqual(ran.stdout, subprocess.check_output([LINUX, "replay", record, "--json"]))

    def test_a_seed_gives_the_same_puzzle(self) -> None:
        for seed, grade in enumerate(["easy", "medium", "hard"] * 2):
            words = ["puzzle", "--seed", str(seed), "--grade", grade]
            self.assertEqual(wine(GAME, *words).stdout, subprocess.check_output([LINUX, *words]))

    def test_the_bot_plays_the_same_game(self) -> None:
        words = ["bot", "--rules", "pit-soma", "--max-pieces", "200", "--games", "2", "--json"]
        here, there = json.loads(wine(GAME, *words).stdout), json.loads(subprocess.check_output([LINUX, *words]))
        self.assertEqual(*([(game["seed"], game["score"]) for game in each["games"]] for each in (here, there)))

    def test_the_bot_plays_a_match_online_against_that_of_linux(self) -> None:
        port = self.enterContext(local_server(ROOT / "build/roomfall-server"))
        proxy = self.enterContext(LagProxy(port, Lag(delay=0.05)))
        words = ["bot", "--lobby", "DUEL", "--rules", str(ROOT / "tests/samples/brief-rounds.toml"), "--json"]
        linux = self.enterContext(subprocess.Popen([LINUX, *words, "--server", f"127.0.0.1:{port}"],
                                                   stdout=subprocess.PIPE))
        self.addCleanup(linux.kill)
        ran = wine(GAME, *words, "--server", f"127.0.0.1:{proxy.port}", "--level", "1")
        self.assertEqual((ran.returncode, ran.stderr), (0, b""))
        here, there = json.loads(ran.stdout), json.loads(linux.communicate(timeout=60)[0])
        self.assertEqual((here["won"], here["lost"], here["records"]), (there["lost"], there["won"], there["records"]))
        self.assertGreaterEqual(len(here["records"]), 2)

        refused = wine(GAME, *words, "--server", f"127.0.0.1:{port}/elsewhere")
        self.assertIn(b"no Roomfall server is at that address (HTTP 404)", refused.stderr)
        self.assertEqual(refused.returncode, 1)

    def test_paths_arguments_and_input_may_be_in_any_script(self) -> None:
        folder = HOME / "规则 🎲"
        folder.mkdir()
        (folder / "mảnh.toml").write_text('piece = [{name = "Đá", cubes = [[0, 0, 0]]}]')
        (folder / "ván.json").write_text('{"rules": {"pieces": "mảnh.toml"}}')
        self.assertEqual(json.loads(wine(GAME, "simulate", "规则 🎲\\ván.json").stdout)["next"][0], "Đá")
        script = '{"queue": ["T", {"name": "Ȋ\u1a0a", "cubes": [[0, 0, 0]]}]}'.encode("utf-16")  # ^Z and \\n.
        self.assertEqual(json.loads(wine(GAME, "simulate", "-", typed=script).stdout)["next"][0], "Ȋ\u1a0a")
        missing = wine(GAME, "simulate", "không có.json")
        self.assertEqual((missing.returncode, missing.stderr.decode()),
                         (2, "roomfall: không có.json: cannot be read: No such file or directory\n"))

    def test_they_print_to_the_console_that_started_them_and_give_their_status(self) -> None:
        for program in ["roomfall.exe", "roomfall.com"]:
            for words, status, shown in [("--version", 0, "roomfall 1."), ("replay жук", 2, "жук: cannot be read")]:
                with self.subTest(program=program, words=words):
                    ran = wine(BUILD / "console_host.exe", COMMAND=f'"trò chơi\\{program}" {words}')
                    self.assertIn(shown, ran.stdout.decode().strip())
                    self.assertEqual(ran.returncode, status)

    def test_the_launcher_passes_redirected_streams_on(self) -> None:
        self.assertEqual(json.loads(wine(UNPACKED / "roomfall.com", "simulate", "-", typed=b"{}").stdout)["tick"], 0)

    def test_render_draws_what_it_does_on_linux(self) -> None:
        script = b'{"preset": "cross", "commands": ["drop"], "rules": {"look": {"title": "\\u6d4f\\u89c8"}}}'
        words = ["render", "-", "--window", "400x300", "--data-dir", "empty", "--out"]
        self.assertEqual(wine(GAME, *words, "ảnh.png", typed=script).returncode, 0)
        subprocess.run([LINUX, *words, "linux.png"], cwd=HOME, input=script, check=True)
        self.assertAlmostEqual((HOME / "ảnh.png").stat().st_size / (HOME / "linux.png").stat().st_size, 1, delta=0.02)

    def test_clip_draws_what_it_does_on_linux(self) -> None:
        record = (ROOT / "tests/samples/records/puzzle.json").read_bytes()
        words = ["clip", "-", "--to", "90", "--data-dir", "empty", "--out"]
        self.assertEqual(wine(GAME, *words, "phim.gif", typed=record).returncode, 0)
        subprocess.run([LINUX, *words, "linux.gif"], cwd=HOME, input=record, check=True)
        self.assertAlmostEqual((HOME / "phim.gif").stat().st_size / (HOME / "linux.gif").stat().st_size, 1, delta=0.05)


class Installer(unittest.TestCase):
    def test_what_it_installs_is_heard_and_played_to_a_name_which_outlasts_it(self) -> None:
        [installer] = BUILD.glob("roomfall-*-setup.exe")
        self.assertEqual(wine(installer, "/S").returncode, 0)
        [user] = (HOME / "prefix/drive_c/users").glob("*/AppData/Local/Programs/Roomfall/../../..")
        installed = user.resolve() / "Local/Programs/Roomfall"
        data = user.resolve() / "Roaming/Roomfall"
        [shortcut] = user.resolve().parent.glob("**/Start Menu/Programs/Roomfall.lnk")

        (HOME / "sound.ini").write_text("[general]\nsample-type=int16\n[wave]\nfile=sound.wav\n")
        game = subprocess.Popen(["wine", installed / "roomfall.exe", "--rules", "pit-soma", "--window", "640x480"],
                                cwd=HOME, env=ENV | {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": "sound.ini"})
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        self.assertTrue(eventually(lambda: (data / "settings.toml").exists()))
        xdotool("search", "--sync", "--onlyvisible", "--name", "^Roomfall$", "windowfocus", "--sync")

        def drop_until_lost() -> bool:
            xdotool("key", "space")
            return any(data.glob("records/*.json"))

        def names() -> list[str]:
            return [row["name"] for row in json.loads(wine(GAME, "scores", "--json").stdout)]

        self.assertTrue(eventually(drop_until_lost))
        xdotool("sleep", "1.5", "type", "--delay", "100", "Pia Q")
        xdotool("key", "Return")
        self.assertTrue(eventually(lambda: names() == ["Pia Q"]), names())
        wine("taskkill", "/im", "roomfall.exe")
        self.assertEqual(game.wait(60), 0)
        sound = (HOME / "sound.wav").read_bytes()[200:]
        self.assertGreater(max(array.array("h", sound[:len(sound) // 2 * 2])), 1000)

        wine(installed / "uninstall-roomfall.exe", "/S")
        self.assertTrue(eventually(lambda: not installed.exists() and not shortcut.exists()))
        self.assertEqual(names(), ["Pia Q"])
