"""What the page's tests share: a server of build-web/, and a visit to it in a new tab."""
import json
import shutil
import tempfile
import threading
import unittest
from pathlib import Path
from typing import Any

from browser import Browser, Screen, until
from serve import server_for

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "build-web"
SAMPLES = ROOT / "tests/samples"

# Small, since each pixel is drawn by the CPU.
DESK = Screen(780, 520)
UPRIGHT = Screen(360, 640, touch=True)
SIDEWAYS = Screen(740, 340, touch=True)

# Each drop fills an X-line and scores 35, and no piece falls by itself.
BARS = """
width = 4
depth = 3
height = 4
speed = 7
fall_ticks = [3600, 3600, 3600, 3600, 3600, 3600, 3600]
pieces = { piece = [{ name = "Bar", cubes = [[0, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 0]] }] }
"""


class Visit(unittest.TestCase):
    browser: Browser

    @classmethod
    def start(cls, browser: Browser) -> None:
        cls.browser = browser
        cls.addClassCleanup(browser.driver.quit)

    # To the browser, a new port is a site that it has never seen.
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.site = self.folder / "server/games/roomfall"
        shutil.copytree(SITE, self.site)
        self.server = server_for(self.folder / "server", 0)
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        self.addCleanup(self.stop_server)
        self.address = f"http://localhost:{self.server.server_port}/games/roomfall/"
        self.open_tab()

    def tearDown(self) -> None:
        self.assertEqual([line for line in self.browser.complaints() if "GPU stall" not in line], [])

    def stop_server(self) -> None:
        self.server.shutdown()
        self.server.server_close()

    def open_tab(self) -> str:
        page = self.browser
        first = page.driver.window_handles[0]
        tab = page.new_tab()
        page.show_tab(tab)
        page.use(DESK)

        def close() -> None:
            page.driver.switch_to.window(tab)
            page.driver.close()
            page.driver.switch_to.window(first)
        self.addCleanup(close)
        return tab

    def file(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def stored(self, name: str) -> str:
        return str(self.browser.run("return localStorage.getItem(arguments[0]) ?? ''", f"roomfall/file/{name}"))

    def saved_game(self) -> Any:
        return json.loads(until("a saved game", lambda: self.stored("data/saves/game-1.json")))

    def saved_commands(self) -> str:
        """Without the ticks between them."""
        return "".join(letter for letter in self.saved_game()["commands"] if not letter.isdigit())

    def end_game_as(self, name: str) -> None:
        page = self.browser
        page.click("End game")
        page.find("Name")
        page.type(name)
        page.press("Enter")
        page.find("Play again")
