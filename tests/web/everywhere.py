"""The page's main tests, which suit any browser."""
import subprocess
import time

from browser import Screen
from visit import BARS, ROOT, SAMPLES, Visit

PAD = """
    window.pad = {connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    window.odd = {connected: true, mapping: '', id: 'Old pad', axes: [1], buttons: [{pressed: false}]};
    document.hasFocus = () => true;  // With no window manager, a new window need not have it.
    navigator.getGamepads = () => [null, window.odd, pad];
    dispatchEvent(new Event('gamepadconnected'));
"""

# Notes each call that Safari allows only while it is handling a press, and the event that it was made in.
GESTURES = """
    window.calls = {};
    const note = name => async (...all) => { calls[name] = window.event?.type ?? 'a frame'; window.given = all[0]; };
    picker.click = note('picker');
    HTMLAnchorElement.prototype.click = function () { note('download')(this.href); };
"""


class MainTests(Visit):
    def test_a_game_by_keys_and_mouse_has_a_score_that_outlasts_a_reload(self) -> None:
        page = self.browser
        page.open(self.address)
        page.find("High scores")
        self.assertNotIn("Quit", page.named())
        page.drop(self.file("bars.toml", BARS))
        page.wait_for_clock(1)
        page.press("Space")
        page.find("35")
        page.click("Panel button")
        page.click("X-lines")
        page.click("Close")
        for _ in range(4):
            page.press("Space")
        page.find("Game over")
        time.sleep(0.8)  # For so long, a key that steers is taken to have been meant for the game.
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
        page.use(Screen(780, 640))  # High enough for the Aids tab's last switch.
        page.open(self.address + "?rules=starter")
        page.find("All keys")
        page.drop(SAMPLES / "ramp.jpg")
        page.wait_for("The picture is on the cubes")
        page.press("Tab")
        page.click("Aids")
        page.click("Key strip")
        page.open(self.address + "?rules=starter")
        page.wait_for_clock(1)
        self.assertNotIn("All keys", page.named())
        self.assertEqual(page.run("return roomfall.picture()"), "/opened/ramp.jpg")
        self.assertFalse(page.shows("The built-in picture is used"))

    def test_a_game_is_continued_after_a_reload(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter&seed=1")
        page.press("ArrowLeft", "Space")
        page.open(self.address)
        self.assertEqual(self.saved_commands(), "xD")
        page.click("Continue")
        page.find("Pieces")
        page.open(self.address + "?rules=starter&seed=1")
        page.wait_for_clock(1)
        page.press("Space", "Escape")
        page.find("Resume")
        self.assertEqual(self.saved_commands(), "xDD", "the address leads to the same game")

    def test_each_quality_draws_the_room_and_the_menu(self) -> None:
        page = self.browser
        for quality, detail in [("fast", [1, False, False]), ("fine", [1, True, True])]:
            page.open(self.address)
            page.run(f"localStorage['roomfall/file/settings/settings.toml'] = `display.quality = '{quality}'`")
            page.open(self.address + "?rules=pit-flat&seed=1")
            page.press("Escape")
            resume = page.find("Resume")
            self.assertEqual(page.run("return roomfall.detail()"), detail)
            # The backdrop is dark blue, the button a bright one, and the pit's walls have lines of many shades.
            walls = [(resume.left - 30 - x, resume.top) for x in range(40)]
            backdrop, button, *wall = page.colours_at([(1, 1), resume.at(0.9), *walls])
            self.assertTrue(backdrop[0] + 10 < backdrop[2] < 100, backdrop)
            self.assertGreater(button[2], 180)
            self.assertGreater(max(sum(colour) for colour in wall), sum(backdrop) + 80, wall)
            self.assertEqual(page.run("return game.getContext('webgl2').getError()"), 0)

    def test_a_gamepad_plays_and_pauses_when_it_is_pulled_out(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=cross&seed=1")
        page.run(PAD)
        for control, pressed, released in [("axes[0]", "-1", "0"), ("buttons[7].value", "1", "0"),
                                           ("buttons[13].pressed", "true", "false"),
                                           ("buttons[0].pressed", "true", "false")]:
            for value in [pressed, released]:
                page.run(f"pad.{control} = {value}")
                page.frames(2)
        page.run("pad.connected = false")
        page.find("Paused")
        self.assertRegex(self.saved_commands(), "^x+hZ+D$")

    def test_a_pad_that_the_browser_does_not_know_is_told_of(self) -> None:
        page = self.browser
        page.open(self.address)
        page.run(PAD + "odd.buttons[0].pressed = true")
        page.wait_for('does not know the buttons of "Old pad"')

    def test_a_pad_does_nothing_while_another_window_has_the_focus(self) -> None:
        page = self.browser
        page.open(self.address + "?rules=starter")
        page.run(PAD + "document.hasFocus = () => false; dispatchEvent(new Event('blur'))")
        page.find("Resume")
        for pressed in ["true", "false"]:
            page.run(f"pad.buttons[0].pressed = {pressed}; dispatchEvent(new Event('resize'))")
            page.frames(4)
        self.assertIn("Resume", page.named())

    def test_the_file_picker_is_called_inside_the_press(self) -> None:
        page = self.browser
        page.open(self.address)
        page.run(GESTURES)
        page.click("High scores")
        page.click("Open a file")
        self.assertEqual(page.run("return calls"), {"picker": "mouseup"})
        page.press("ArrowRight", "Enter")
        self.assertEqual(page.run("return calls"), {"picker": "keydown"})

    def test_a_backup_from_the_desktop_is_restored_and_one_from_here_has_it_all(self) -> None:
        page = self.browser
        page.open(self.address)
        page.drop(SAMPLES / "backup-1.roomfall")
        page.click("Restore everything")
        page.wait_for("The backup is restored")
        page.drop(SAMPLES / "ramp.jpg")
        page.wait_for("The picture is on the cubes")
        page.wait_until("!Object.keys(localStorage).join().includes('records')")

        page.open(self.address)
        page.find("Continue")
        page.run(GESTURES)
        page.click("High scores")
        page.find("Hương")
        page.click("Back up")
        page.click("Save the file")
        self.assertEqual(page.run("return calls"), {"download": "mouseup"})
        made = self.folder / "made.roomfall"
        made.write_bytes(bytes(page.run("return fetch(given).then(got => got.arrayBuffer())"
                                        ".then(bytes => [...new Uint8Array(bytes)])")))
        for part in [b"data/saves/game-1.json", "data/rules/Hố.toml".encode(), (SAMPLES / "ramp.jpg").read_bytes()]:
            self.assertIn(part, made.read_bytes())

        page.open(self.address.replace("localhost", "127.0.0.1"))  # Another site, with nothing stored.
        page.drop(made)
        page.click("Restore everything")
        page.wait_for("The backup is restored")
        page.open(self.address.replace("localhost", "127.0.0.1"))
        page.click("Games")
        page.find("Hố của tôi")
        self.assertRegex(page.run("return roomfall.picture()"), "^/data/pictures/")
        self.assertFalse(page.shows("The built-in picture is used"))

    def test_it_plays_with_no_server_once_it_has_been_opened(self) -> None:
        page = self.browser
        page.open(self.address)
        page.wait_until("Boolean(navigator.serviceWorker.controller)")
        self.stop_server()
        page.open(self.address + "?rules=starter")
        page.press("Escape")
        self.end_game_as("Away")
        page.find("Away")
        page.complaints()  # It looks for a new release, and the browser notes that there is no server.

    def release(self, name: str) -> None:
        with (self.site / "main.js").open("a") as main:
            main.write(f"window.release = '{name}';\n")
        subprocess.run(["cmake", f"-DSITE={self.site}", "-P", ROOT / "src/web/worker/write.cmake"], check=True)

    def test_a_new_release_takes_the_old_ones_place_but_not_in_mid_game(self) -> None:
        page = self.browser
        page.open(self.address)
        page.wait_until("Boolean(navigator.serviceWorker.controller)")
        self.release("second")
        page.driver.get(self.address)
        page.wait_until("window.release === 'second' && Boolean(window.roomfall) && message.hidden")

        page.click("Play")
        self.release("third")
        page.run("navigator.serviceWorker.oncontrollerchange = () => window.replaced = true;"
                 "document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_until("window.replaced && caches.keys().then(names => names.length === 1)")
        self.assertEqual(page.run("return release"), "second")
        self.stop_server()
        page.open(self.address)
        self.assertEqual(page.run("return release"), "third")
        page.complaints()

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

    def test_a_wrong_address_is_told(self) -> None:
        self.browser.open(self.address + "?rules=castle")
        self.browser.wait_for("there is no preset")
