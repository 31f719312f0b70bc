"""Headless Chromium, whose own protocol can also act as a phone, an input method and a file manager."""
import os
from pathlib import Path
from typing import Any

from browser import Browser, Point, Screen, on_path
from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service

FLAGS = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage",
         "--lang=en-US"]


class Chromium(Browser):
    def __init__(self) -> None:
        options: Any = ChromeOptions()
        options.binary_location = on_path("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        super().__init__(Chrome(service=Service(on_path("chromedriver")), options=options))

    def command(self, name: str, /, **arguments: object) -> Any:
        return self.driver.execute_cdp_cmd(name, arguments)

    def show_tab(self, tab: str) -> None:
        super().show_tab(tab)
        self.command("Page.bringToFront")

    def use(self, screen: Screen) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=screen.width, height=screen.height,
                     deviceScaleFactor=screen.ratio, mobile=screen.touch)
        self.command("Emulation.setTouchEmulationEnabled", enabled=screen.touch, maxTouchPoints=5)

    def throttle(self, bytes_a_second: int, round_trip: float) -> None:
        """For the tab that is shown."""
        self.command("Network.enable")
        self.command("Network.emulateNetworkConditions", offline=False, latency=1000 * round_trip,
                     downloadThroughput=bytes_a_second, uploadThroughput=bytes_a_second)

    def before_each_page(self, script: str) -> None:
        self.command("Page.addScriptToEvaluateOnNewDocument", source=script)

    def complaints(self) -> list[str]:
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def mouse(self, kind: str, at: Point, **more: object) -> None:
        self.command("Input.dispatchMouseEvent", type=kind, x=at[0], y=at[1], **more)

    def click_at(self, at: Point) -> None:
        self.mouse("mouseMoved", at)
        for kind in ["mousePressed", "mouseReleased"]:
            self.mouse(kind, at, button="left", clickCount=1)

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
        at = self.find(name).at()
        self.tap_at(at if name.startswith("Touch ") else self.single(at))
        self.frames(4)

    def drop(self, *files: Path) -> None:
        data = {"items": [], "files": [str(file) for file in files], "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.command("Input.dispatchDragEvent", type=kind, x=50, y=50, data=data)
