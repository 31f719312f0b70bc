"""What only Chromium's driver can try: fingers, screens, tabs, the clipboard, and stores that fail."""
import gzip
import json
import subprocess
import time
import unittest

from browser import Screen, until
from chromium import Chromium
from visit import BARS, ROOT, SAMPLES, SIDEWAYS, SITE, UPRIGHT, Visit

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


class Size(unittest.TestCase):
    def test_all_of_it_is_under_3_mb_compressed(self) -> None:
        sizes = {file.name: len(gzip.compress(file.read_bytes(), 6)) for file in SITE.rglob("*") if file.is_file()}
        self.assertIn("roomfall.wasm", sizes)
        print(f"{sum(sizes.values()):,} bytes", end=" ", flush=True)
        self.assertLess(sum(sizes.values()), 3_000_000, sizes)


class Page(Visit):
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Chromium())

    def test_there_is_sound_from_the_first_press(self) -> None:
        page = self.browser
        page.before_each_page(EAR)
        page.open(self.address + "?rules=starter")
        page.wait_for_clock(1)
        self.assertIsNone(page.run("return window.loudest"))
        page.press("Space")
        page.wait_until("window.loudest > 0.02")

    def test_a_bar_shows_how_much_has_been_loaded(self) -> None:
        page = self.browser
        page.before_each_page("""
            window.shares = [];
            new MutationObserver(changes => changes.filter(({target}) => target.id === 'loaded' && !target.hidden)
                .forEach(({target}) => shares.push(target.position)))
                .observe(document, {subtree: true, attributes: true});
            """)
        page.throttle(bytes_a_second=4_000_000, round_trip=0)
        page.open(self.address)
        shares = page.run("return shares")
        self.assertEqual(shares, sorted(shares))
        self.assertTrue(any(0.2 < share < 0.8 for share in shares), shares)
        self.assertEqual(shares[-1], 1)

    def test_a_missing_program_is_told(self) -> None:
        page = self.browser
        (self.site / "roomfall.wasm").unlink()
        page.driver.get(self.address)
        page.wait_until("message.innerText === 'Roomfall could not be loaded (the server answered 404).'")
        page.complaints()

    def test_it_can_be_installed(self) -> None:
        page = self.browser
        page.open(self.address)
        self.assertEqual(page.command("Page.getAppManifest")["errors"], [])
        self.assertEqual(page.command("Page.getInstallabilityErrors")["installabilityErrors"], [])

    def test_a_release_that_is_half_uploaded_is_not_taken(self) -> None:
        page = self.browser
        page.open(self.address)
        page.wait_until("Boolean(navigator.serviceWorker.controller)")
        (self.site / "roomfall.wasm").write_text("half")
        with (self.site / "service-worker.js").open("a") as worker:
            worker.write("// newer")
        self.assertEqual(page.run("""return navigator.serviceWorker.ready.then(kept => kept.update()).then(kept =>
            new Promise(done => kept.installing.onstatechange = event => done(event.target.state)))"""), "redundant")
        page.open(self.address)
        page.find("High scores")
        page.complaints()

    def test_storage_is_asked_for_after_a_game_and_a_refusal_is_told(self) -> None:
        page = self.browser
        for granted in [False, True]:
            page.open(self.address + "?rules=starter")
            page.run(f"navigator.storage.persist = async () => (window.asked = true, {str(granted).lower()})")
            page.press("Escape")
            page.find("End game")
            self.assertIsNone(page.run("return window.asked"))
            self.end_game_as("Mai")
            self.assertTrue(page.run("return window.asked"))
            page.click("Title")
            page.find("High scores")
            self.assertEqual(page.shows("may erase your scores"), not granted)
            page.click("High scores")
            page.find("Back up")
            self.assertEqual(page.shows("may erase your scores"), not granted)

    def test_a_backup_that_is_larger_than_the_small_store_is_restored_whole(self) -> None:
        page = self.browser
        record = json.loads((SAMPLES / "records/starter.json").read_text())
        files = {f"data/records/a_{number}_b.json": json.dumps(record | {"name": f"P{number}"}).encode() + b" " * 4000
                 for number in range(2000)} | {"pictures/cubes": (SAMPLES / "ramp.jpg").read_bytes() + bytes(6_000_000)}
        backup = self.folder / "large.roomfall"
        entries = [bytes([0xa0 + len(path)]) + path.encode() + b"\xc6" + len(data).to_bytes(4, "big") + data
                   for path, data in files.items()]
        head = b"\x94\xafroomfall-backup\x01\xb42026-12-25T00:00:00Z\xde" + len(files).to_bytes(2, "big")
        backup.write_bytes(head + b"".join(entries))
        page.open(self.address)
        page.drop(backup)
        page.click("Restore everything")
        page.wait_for("New files: 2,001")
        page.wait_until("!Object.keys(localStorage).join().includes('records')")
        page.open(self.address)
        page.click("High scores")
        page.click("Back up")
        page.wait_for("Finished games: 2,000")
        self.assertFalse(page.shows("left out") or page.shows("The built-in picture is used"))

    def test_leaving_full_screen_by_the_browsers_esc_pauses(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter")
        for by_the_browser in [False, True]:
            page.press("F11")
            page.wait_until("Boolean(document.fullscreenElement)")
            page.frames(4)
            if by_the_browser:
                page.run("document.exitFullscreen()")
            else:
                page.press("F11")
            page.wait_until("!document.fullscreenElement")
            page.frames(4)
            self.assertEqual("Resume" in page.named(), by_the_browser)

    def test_with_no_full_screen_it_says_so(self) -> None:
        page = self.browser
        page.before_each_page("Object.defineProperty(document, 'fullscreenEnabled', {value: undefined})")
        page.open(self.address)
        page.press("F11")
        page.wait_for("Add the game to the home screen")

    def test_both_shifts_are_released_though_only_one_says_so(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=room")
        for kind, code, modifiers in [("rawKeyDown", "ShiftLeft", 8), ("rawKeyDown", "ShiftRight", 8),
                                      ("keyUp", "ShiftRight", 0)]:
            page.command("Input.dispatchKeyEvent", type=kind, code=code, key="Shift", modifiers=modifiers)
        page.press("Space")
        page.wait_for_clock(2)
        page.press("Escape")
        page.find("Resume")
        self.assertRegex(self.saved_commands(), "^d*D$")

    def test_no_shader_has_a_flat_varying(self) -> None:
        page = self.browser
        page.before_each_page("""const give = WebGL2RenderingContext.prototype.shaderSource;
            WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
                window.shaders = (window.shaders ?? '') + text.replace(/\\/\\/.*/g, '');
                give.call(this, shader, text);
            };""")
        page.open(self.address + "?rules=starter")
        self.assertIn("v_ambient_and_height", page.run("return shaders"))
        self.assertNotRegex(page.run("return shaders"), r"\bflat\b")

    def test_a_slow_phone_is_drawn_with_fewer_pixels(self) -> None:
        page = self.browser
        # Each frame's drawing takes 40 ms longer.
        page.before_each_page("""const clear = WebGL2RenderingContext.prototype.clear;
            WebGL2RenderingContext.prototype.clear = function (what) {
                for (const end = performance.now() + 40; performance.now() < end;);
                clear.call(this, what);
            };""")
        page.use(Screen(360, 640, 2, touch=True))
        page.open(self.address + "?rules=starter")
        page.run("""let x = 0;
            game.dispatchEvent(new MouseEvent('mousedown', {clientX: 180, clientY: 400}));
            setInterval(() => dispatchEvent(new MouseEvent('mousemove', {clientX: 180 + ++x, clientY: 400})), 5);""")
        page.wait_until("roomfall.detail()[0] < 1")
        self.assertEqual(page.run("return game.width"), 720)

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
        page.wait_for("It is kept as someone else's game")
        page.click("Share")
        page.click("Save the file")
        exported = until("the download", lambda: next(self.folder.glob("*.json"), None))
        before, after = json.loads(original.read_text()), json.loads(exported.read_text())
        for key in ["name", "date", "seed", "commands"]:
            self.assertEqual(after[key], before[key])
        subprocess.run([ROOT / "build/roomfall", "replay", exported], capture_output=True, check=True)

        page.click("Close")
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
        page.run("""const write = navigator.clipboard.writeText.bind(navigator.clipboard);
                    navigator.clipboard.writeText = text => (window.copiedIn ??= event?.type, write(text));""")
        page.shortcut("c")
        self.assertEqual(page.run("return copiedIn"), "keydown")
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
        page.wait_for_clock(1)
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
        page.run("editor.addEventListener('focusin', () => window.sooner ??= !window.tapped);"
                 "addEventListener('pointerup', () => window.tapped = true)")
        page.tap("Name")
        page.wait_until("editor.open")
        self.assertTrue(page.run("return sooner"), "the keyboard is asked for before the tap's event is over")
        page.type("Mai")
        page.tap_at(page.run("const box = editor.querySelector('button').getBoundingClientRect();"
                             "return [box.x + 5, box.y + 5]"))
        page.find("Play again")
        self.assertIn("Mai", page.named())

    def test_the_first_three_puzzles_are_failed_undone_and_solved_by_touch(self) -> None:
        page = self.browser
        page.use(UPRIGHT)
        page.open(self.address)
        for name in ["Modes", "Puzzles", "Mind the Gap"]:
            page.tap(name)
        for title, keys in [("Mind the Gap", ["spin_left", "move_right"]),
                            ("Stand Up", ["roll_left", "move_right", "move_away"]),
                            ("Under the Ledge", ["tip_toward"] * 2 + ["soft_drop"] * 4 + ["move_away"])]:
            page.find(title)
            time.sleep(0.5)
            page.tap("Touch hard_drop")
            page.wait_for("The pieces ran out")
            page.tap("Undo")
            for key in [*keys, "hard_drop"]:
                page.tap("Touch " + key)
            page.find("Solved!")
            time.sleep(0.8)  # For so long, a touch is taken to have been meant for the game.
            page.tap("Next")

    def test_a_bad_file_is_called_by_its_own_name(self) -> None:
        page = self.browser
        page.open(self.address)
        page.find("High scores")
        page.drop(self.file("well.toml", "base = cross"))
        page.wait_for("text needs quotes")
        self.assertTrue(any(words.startswith("well.toml: line 1") for words in page.named()))
        page.complaints()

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

    def test_a_game_is_continued_after_a_crash(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter&seed=1")
        page.press("ArrowLeft", "Space")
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

    def test_without_webgl_2_there_is_one_plain_sentence(self) -> None:
        page = self.browser
        page.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
        page.driver.get(self.address)
        page.wait_until("message.innerText.includes('WebGL')")
        self.assertEqual(page.run("return message.innerText"),
                         "Roomfall needs WebGL 2, which this browser does not offer.")
