"""A browser, used as a player uses it, through WebDriver alone.

Controls are found by name, and places are in CSS pixels.
"""
import math
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

Found = TypeVar("Found")
Point = tuple[float, float]

ACTIONS: Any = ActionChains  # It has no annotations.
KEYS = {"Space": " ", "Enter": Keys.RETURN, "Escape": Keys.ESCAPE, "Tab": Keys.TAB, "ArrowLeft": Keys.LEFT,
        "ArrowRight": Keys.RIGHT}
PATIENCE = 60  # Seconds. Only a test that fails waits so long.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.left + (self.right - self.left) * across, self.top + (self.bottom - self.top) * down


class Screen(NamedTuple):
    width: int
    height: int
    ratio: float = 1
    touch: bool = False


def on_path(program: str) -> str:
    return shutil.which(program) or exit(f"{program} is not on the PATH.")


def until(what: str, look: Callable[[], Found | None]) -> Found:
    end = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > end:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return found


class Browser:
    def __init__(self, driver: Any) -> None:
        self.driver = driver
        self.last_press: tuple[Point, float] = (0, 0), 0
        self.driver.set_script_timeout(PATIENCE)

    def use(self, screen: Screen) -> None:
        """The window has bars of its own, so the page is a little smaller."""
        self.driver.set_window_size(screen.width, screen.height + 100)

    def complaints(self) -> list[str]:
        """The warnings and errors in the console since the last call. Not every driver tells them."""
        return []

    def run(self, script: str, *arguments: object) -> Any:
        """Waits for a promise that the script returns."""
        return self.driver.execute_script(script, *arguments)

    def wait_until(self, expression: str) -> None:
        until(expression, lambda: bool(self.run(f"return {expression}")))

    def new_tab(self) -> str:
        self.driver.switch_to.new_window("tab")
        return str(self.driver.current_window_handle)

    def show_tab(self, tab: str) -> None:
        self.driver.switch_to.window(tab)

    def open(self, address: str) -> None:
        self.driver.get(address)
        self.wait_until("Boolean(window.roomfall) && message.hidden")

    def colours_at(self, places: list[Point]) -> list[tuple[int, int, int]]:
        """As the display shows them."""
        return [(red, green, blue) for red, green, blue, _ in self.run("""
            const [png, places] = arguments;
            return createImageBitmap(new Blob([Uint8Array.from(atob(png), c => c.charCodeAt(0))])).then(picture => {
                const canvas = new OffscreenCanvas(picture.width, picture.height);
                const context = canvas.getContext('2d', {willReadFrequently: true});
                context.drawImage(picture, 0, 0);
                const scale = picture.width / innerWidth;
                return places.map(([x, y]) => [...context.getImageData(x * scale, y * scale, 1, 1).data]);
            });""", self.driver.get_screenshot_as_base64(), places)]

    def frames(self, count: int) -> None:
        self.run(f"return (async () => {{ {'await new Promise(requestAnimationFrame);' * count} }})()")

    def named(self) -> dict[str, Box]:
        """The last control or text of each name."""
        rows, ratio = self.run("return [roomfall.named(), game.width / innerWidth]")
        return {name: Box(*(length / ratio for length in box)) for name, *box in rows}

    def shows(self, part: str) -> bool:
        return any(part in name for name in self.named())

    def wait_for(self, part: str) -> None:
        try:
            until(repr(part), lambda: self.shows(part))
        except AssertionError as error:
            raise AssertionError(f"{error}; the page shows {list(self.named())}") from None

    def wait_for_clock(self, seconds: int) -> None:
        """Until it shows at least so many: on a busy machine, any one reading may be missed."""
        def passed() -> bool:
            readings = (re.fullmatch(r"(\d+):(\d\d)", name) for name in self.named())
            return any(60 * int(read[1]) + int(read[2]) >= seconds for read in readings if read)
        until(f"the clock to reach {seconds} s", passed)

    def find(self, name: str) -> Box:
        """Once it has come to rest."""
        def resting() -> Box | None:
            box = self.named().get(name)
            self.frames(2)
            return box if box == self.named().get(name) else None
        self.wait_for(name)
        return until(f"{name!r} to come to rest", resting)

    def click_at(self, at: Point) -> None:
        actions = ACTIONS(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(at[0]), round(at[1])).click()
        actions.perform()

    def single(self, at: Point) -> Point:
        """Waits, if a press there would be the second of a double click."""
        place, moment = self.last_press
        if math.dist(at, place) < 40:
            time.sleep(max(0.0, moment + 0.8 - time.monotonic()))
        self.last_press = at, time.monotonic()
        return at

    def click(self, name: str) -> None:
        self.click_at(self.single(self.find(name).at()))
        self.frames(4)

    def press(self, *codes: str) -> None:
        """Each is a KeyboardEvent.code."""
        self.keys("".join(KEYS.get(code) or code.removeprefix("Key").lower() for code in codes))

    def type(self, text: str) -> None:
        self.wait_until("document.activeElement.tagName === 'INPUT'")
        self.keys(text)

    def keys(self, keys: str) -> None:
        actions = ACTIONS(self.driver)
        actions.send_keys(keys).perform()

    def drop(self, *files: Path) -> None:
        """No driver can drag a file from outside, so the page makes it."""
        self.run("""const dataTransfer = new DataTransfer();
                    for (const [name, bytes] of arguments[0])
                        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
                    dispatchEvent(Object.assign(new Event('drop'), {dataTransfer}));""",
                 [[file.name, list(file.read_bytes())] for file in files])
