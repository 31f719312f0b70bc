"""Headless Chromium, used as a player uses it. Controls are found by name, and places are in CSS pixels."""
import base64
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service

Found = TypeVar("Found")
Point = tuple[float, float]

PATIENCE = 60  # Seconds. Only a test that fails waits so long.
FLAGS = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage",
         "--lang=en-US"]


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
    def __init__(self) -> None:
        options: Any = ChromeOptions()
        options.binary_location = on_path("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        self.driver: Any = Chrome(service=Service(on_path("chromedriver")), options=options)
        self.driver.set_script_timeout(PATIENCE)

    def command(self, name: str, /, **arguments: object) -> Any:
        return self.driver.execute_cdp_cmd(name, arguments)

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
        self.command("Page.bringToFront")

    def use(self, screen: Screen) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=screen.width, height=screen.height,
                     deviceScaleFactor=screen.ratio, mobile=screen.touch)
        self.command("Emulation.setTouchEmulationEnabled", enabled=screen.touch, maxTouchPoints=5)

    def before_each_page(self, script: str) -> None:
        self.command("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, address: str) -> None:
        self.driver.get(address)
        self.wait_until("Boolean(window.roomfall) && message.hidden")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.command("Page.captureScreenshot")["data"])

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
            });""", base64.b64encode(self.screenshot()).decode(), places)]

    def complaints(self) -> list[str]:
        """The warnings and errors in the console since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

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

    def find(self, name: str) -> Box:
        """Once it has come to rest."""
        def resting() -> Box | None:
            box = self.named().get(name)
            self.frames(2)
            return box if box == self.named().get(name) else None
        self.wait_for(name)
        return until(f"{name!r} to come to rest", resting)

    def mouse(self, kind: str, at: Point, **more: object) -> None:
        self.command("Input.dispatchMouseEvent", type=kind, x=at[0], y=at[1], **more)

    def click(self, name: str) -> None:
        at = self.find(name).at()
        self.mouse("mouseMoved", at)
        for kind in ["mousePressed", "mouseReleased"]:
            self.mouse(kind, at, button="left", clickCount=1)
        self.frames(4)

    def press(self, *codes: str) -> None:
        for code in codes:
            for kind in ["rawKeyDown", "keyUp"]:
                self.command("Input.dispatchKeyEvent", type=kind, code=code, key=code)

    def shortcut(self, letter: str, *commands: str) -> None:
        """Ctrl and a letter. `commands` are what the system makes of them."""
        place = "Key" + letter.upper()
        for kind, code, key in [("rawKeyDown", "ControlLeft", "Control"), ("rawKeyDown", place, letter),
                                ("keyUp", place, letter), ("keyUp", "ControlLeft", "Control")]:
            self.command("Input.dispatchKeyEvent", type=kind, code=code, key=key, modifiers=2,
                         commands=commands if (kind, key) == ("rawKeyDown", letter) else [])
        self.frames(4)

    def type(self, text: str) -> None:
        """As an input method does."""
        self.wait_until("document.activeElement.tagName === 'INPUT'")
        self.command("Input.insertText", text=text)

    def touch(self, kind: str, *fingers: Point, **more: object) -> None:
        self.command("Input.dispatchTouchEvent", type=kind,
                     touchPoints=[{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(fingers)], **more)

    def tap_at(self, at: Point) -> None:
        self.touch("touchStart", at)
        self.touch("touchEnd")

    def tap(self, name: str) -> None:
        self.tap_at(self.find(name).at())
        self.frames(4)

    def drop(self, *files: Path) -> None:
        data = {"items": [], "files": [str(file) for file in files], "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.command("Input.dispatchDragEvent", type=kind, x=50, y=50, data=data)
