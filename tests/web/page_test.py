"""The page in build-web/, played in headless Chromium."""
import gzip
import json
import shutil
import subprocess
import tempfile
import threading
import time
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

# Keeps the loudest sample that has gone to the speakers.
EAR = """
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to, ...rest) {
        if (to instanceof AudioDestinationNode) {
            const analyser = new AnalyserNode(to.context, {fftSize: 32768});
            const samples = new Float32Array(analyser.fftSize);
            connect.call(this, analyser);
            window.loudest = 0;
            setInterval(() => {
                analyser.getFloatTimeDomainData(samples);
                loudest = samples.reduce((most, sample) => Math.max(most, sample), loudest);
            }, 200);
        }
        return connect.call(this, to, ...rest);
    };
"""

PAD = """
    window.pad = {connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    navigator.getGamepads = () => [null, {connected: true, mapping: '', axes: [1], buttons: []}, pad];
"""


class Size(unittest.TestCase):
    def test_all_of_it_is_under_3_mb_compressed(self) -> None:
        sizes = {file.name: len(gzip.compress(file.read_bytes(), 6)) for file in SITE.rglob("*") if file.is_file()}
        self.assertIn("roomfall.wasm", sizes)
        print(f"{sum(sizes.values()):,} bytes", end=" ", flush=True)
        self.assertLess(sum(sizes.values()), 3_000_000, sizes)


class Page(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.driver.quit)

    # To the browser, a new port is a site that it has never seen.
    def setUp(self) -> None:
        server = server_for(SITE, 0)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.address = f"http://localhost:{server.server_port}/"
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.open_tab()

    def tearDown(self) -> None:
        self.assertEqual([line for line in self.browser.complaints() if "GPU stall" not in line], [])

    def open_tab(self) -> str:
        page = self.browser
        first = page.driver.window_handles[0]
        tab = page.new_tab()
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

    def test_a_game_by_keys_and_mouse_is_heard_and_its_score_outlasts_a_reload(self) -> None:
        page = self.browser
        page.before_each_page(EAR)
        page.open(self.address)
        page.find("High scores")
        self.assertNotIn("Quit", page.named())
        self.assertIsNone(page.run("return window.loudest"))
        page.drop(self.file("bars.toml", BARS))
        page.find("0:01")
        page.press("Space")
        page.find("35")
        page.click("Panel button")
        page.click("X-lines")
        page.click("Close")
        page.wait_until("window.loudest > 0.02")
        for _ in range(4):
            page.press("Space")
        page.find("Game over")
        page.type("Đặng100%s")
        page.press("Enter")
        page.find("Play again")

        page.open(self.address)
        page.click("High scores")
        page.click("mixed")
        page.find("Đặng100%s")
        self.assertIn("35", page.named())
        page.click("Rank 1")
        page.find("Play on from here")
        self.assertIn("kill_x = false", self.stored("settings/last-rules.toml"))

    def test_settings_and_the_picture_on_the_cubes_outlast_a_reload(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter")
        page.find("All keys")
        page.drop(SAMPLES / "ramp.jpg")
        page.wait_for("The picture is on the cubes")
        page.press("Tab")
        page.click("Aids")
        page.click("Key strip")
        page.open(self.address + "?rules=starter")
        page.find("0:01")
        self.assertNotIn("All keys", page.named())
        self.assertEqual(page.run("return roomfall.picture()"), "/opened/ramp.jpg")
        self.assertFalse(page.shows("The built-in picture is used"))

    def test_records_are_imported_and_exported(self) -> None:
        page = self.browser
        page.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        page.command("Page.setInterceptFileChooserDialog", enabled=True)
        page.open(self.address)
        page.run("picker.addEventListener('click', () => window.asked = navigator.userActivation.isActive)")
        page.click("High scores")
        page.click("Open a file")
        page.wait_until("window.asked")
        original = SAMPLES / "records/starter.json"
        page.driver.find_element("id", "picker").send_keys(str(original))
        page.click("Keep")
        page.wait_for("This game is now among your own")
        page.click("Export")
        exported = until("the download", lambda: next(self.folder.glob("*.json"), None))
        before, after = json.loads(original.read_text()), json.loads(exported.read_text())
        for key in ["name", "date", "seed", "commands"]:
            self.assertEqual(after[key], before[key])
        subprocess.run([ROOT / "build/roomfall", "replay", exported], capture_output=True, check=True)

        page.click("Back")
        page.drop(exported)
        page.find("Play on from here")
        page.drop(self.file("broken.toml", "width = = 3"))
        page.wait_for("broken.toml")

    def test_text_is_copied_and_pasted(self) -> None:
        page = self.browser
        page.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        page.open(self.address + "?rules=starter")
        page.press("Escape")
        page.click("End game")
        page.find("Name")
        page.type("Hương")
        page.shortcut("a")
        page.shortcut("c")
        page.wait_until("navigator.clipboard.readText().then(text => text === 'Hương')")
        page.run("return navigator.clipboard.writeText('Ünal 浏览')")
        page.shortcut("v", "paste")
        page.press("Enter")
        # The game's font lacks the last two, so the browser draws them: each is twice as wide as a "?" would be.
        name = page.find("Ünal 浏览")
        self.assertGreater(name.right - name.left, 2.8 * (name.bottom - name.top))

    def test_fingers_play_a_game_both_ways_up_and_give_a_name(self) -> None:
        page = self.browser
        page.use(SIDEWAYS)
        page.open(self.address)
        page.drop(self.file("bars.toml", BARS))
        page.find("0:01")
        self.assertFalse(page.shows("Touch "))
        page.tap_at((180, 300))
        page.tap("Touch move_away")
        page.tap("Touch hard_drop")
        page.find("35")
        page.use(UPRIGHT)
        until("the deck to move", lambda: page.find("Touch hard_drop").top > SIDEWAYS.height)
        page.tap("Touch hold")
        page.tap("Touch tip_away")
        page.tap("Touch pause")
        page.find("End game")
        self.assertEqual(self.saved_commands(), "zDha")
        page.tap("End game")
        time.sleep(0.6)  # For so long, a touch is taken to have been meant for the game.
        page.tap("Name")
        page.wait_until("editor.open")
        page.type("Mai")
        page.tap_at(page.run("const box = editor.querySelector('button').getBoundingClientRect();"
                             "return [box.x + 5, box.y + 5]"))
        page.find("Play again")
        self.assertIn("Mai", page.named())

    def test_a_gamepad_plays_and_pauses_when_it_is_pulled_out(self) -> None:
        page = self.browser
        page.before_each_page(PAD)
        page.open(self.address + "?rules=cross&seed=1")
        for control, pressed, released in [("axes[0]", "-1", "0"), ("buttons[7].value", "1", "0"),
                                           ("buttons[13].pressed", "true", "false"),
                                           ("buttons[0].pressed", "true", "false")]:
            for value in [pressed, released]:
                page.run(f"pad.{control} = {value}")
                page.frames(2)
        page.run("pad.connected = false")
        page.find("Paused")
        self.assertRegex(self.saved_commands(), "^x+hZ+D$")

    def test_it_fills_the_page_at_any_ratio_and_with_fine_quality(self) -> None:
        page = self.browser
        page.before_each_page("localStorage['roomfall/file/settings/settings.toml'] = `display.quality = 'fine'`")
        page.use(Screen(400, 300))
        page.open(self.address + "?rules=starter")
        page.press("Space", "Escape")
        for screen in [Screen(500, 300, 2), Screen(500, 300, 1.25), Screen(301, 501)]:
            page.use(screen)
            width, height = round(screen.width * screen.ratio), round(screen.height * screen.ratio)
            page.wait_until(f"game.width === {width} && game.height === {height}")
            # The backdrop is dark blue up to each corner, and the first button is a bright one in the middle.
            corners = [(x, y) for x in (1, screen.width - 2) for y in (1, screen.height - 2)]
            *dark, bright = page.colours_at([*corners, (screen.width / 2 + 40, page.find("Resume").at()[1])])
            for red, _, blue in dark:
                self.assertTrue(red + 10 < blue < 100, dark)
            self.assertGreater(bright[2], 180)
        page.click("Resume")
        page.find("Pause button")

    def test_a_paused_page_sleeps(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter")
        page.run("""const frame = roomfall.frame;
                    roomfall.frame = (...all) => (window.framed = performance.now(), frame.apply(roomfall, all));""")
        page.press("Escape")
        page.find("Resume")
        page.wait_until("performance.now() - framed > 1200")
        page.press("Escape")
        page.find("Pause button")

    def test_two_tabs_keep_each_others_games_and_a_hidden_one_is_saved(self) -> None:
        page = self.browser
        first = page.driver.current_window_handle
        page.open(self.address + "?rules=starter&seed=1")
        page.press("Space")
        second = self.open_tab()
        page.open(self.address)
        self.assertEqual(self.saved_commands(), "D")
        page.find("High scores")
        self.assertNotIn("Continue", page.named())
        page.open(self.address + "?rules=starter&seed=2")
        page.press("Escape")
        self.end_game_as("Second")
        page.show_tab(first)
        self.end_game_as("First")
        page.find("Second")
        page.show_tab(second)
        page.open(self.address)
        page.click("High scores")
        page.click("starter")
        page.find("First")
        page.find("Second")
        # Finished games have moved out of the small store.
        self.assertNotIn("records", page.run("return Object.keys(localStorage).join()"))

    def test_a_game_is_continued_after_a_reload_or_a_crash(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter&seed=1")
        page.press("ArrowLeft", "Space")
        page.open(self.address)
        page.find("Continue")
        self.assertEqual(self.saved_commands(), "xD")
        page.before_each_page("localStorage['roomfall/claim/data/saves/game-1.json'] = 'roomfall/tab/gone'")
        page.open(self.address)
        page.click("Continue")
        page.find("Pieces")

    def test_a_full_store_is_told_and_the_earlier_save_is_whole(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter&seed=1")
        page.press("Space", "Escape")
        page.find("Resume")
        page.run("""for (let size = 1 << 22, key = 0; size >= 1;) {
                        try { localStorage[key++] = 'x'.repeat(size); } catch { size >>= 1; }
                    }""")
        page.press("Escape", *["KeyW"] * 30, "Escape")
        page.wait_for("the browser's storage for this site is full")
        self.assertEqual(self.saved_commands(), "D")

    def test_a_refusing_store_is_told_and_scores_last_while_the_page_does(self) -> None:
        page = self.browser
        page.before_each_page("""for (const name of ['localStorage', 'indexedDB'])
            Object.defineProperty(window, name, {get() { throw new DOMException('denied', 'SecurityError'); }});""")
        page.open(self.address + "?rules=starter")
        page.wait_for("The browser refuses to store anything")
        page.press("Escape")
        self.end_game_as("Guest")
        page.find("Guest")

    def test_a_display_with_more_pixels_than_webgl_allows_is_still_filled(self) -> None:
        page = self.browser
        page.before_each_page("""const get = WebGL2RenderingContext.prototype.getParameter;
            WebGL2RenderingContext.prototype.getParameter = function (name) {
                return name === this.MAX_RENDERBUFFER_SIZE ? 600 : get.call(this, name);
            };""")
        page.use(Screen(400, 300, 3))
        page.open(self.address + "?rules=starter")
        self.assertEqual(page.run("return [game.width, game.height]"), [600, 450])
        page.click("Pause button")
        page.find("Resume")

    def test_a_lost_context_saves_the_game_and_a_restored_one_offers_it(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter&seed=1")
        page.press("Space")
        page.frames(2)
        page.run("window.loss = game.getContext('webgl2').getExtension('WEBGL_lose_context'); loss.loseContext()")
        page.wait_until("message.innerText.includes('Your game is saved')")
        self.assertEqual(self.saved_commands(), "D")
        page.run("loss.restoreContext()")
        page.wait_until("!window.loss && Boolean(window.roomfall)")
        page.find("Continue")
        page.complaints()  # The browser warns of the loss.

    def test_a_wrong_address_is_told(self) -> None:
        self.browser.open(self.address + "?rules=castle")
        self.browser.wait_for("there is no preset")

    def test_without_webgl_2_there_is_one_plain_sentence(self) -> None:
        page = self.browser
        page.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
        page.driver.get(self.address)
        page.wait_until("message.innerText.includes('WebGL')")
        self.assertEqual(page.run("return message.innerText"),
                         "Roomfall needs WebGL 2, which this browser does not offer.")
