"""Codes and links, between the page and the desktop's program."""
import json
import subprocess
import unittest

from browser import until
from chromium import Chromium
from visit import ROOT, SAMPLES, UPRIGHT, Visit


def desktop(*words: object, given: str = "") -> str:
    return subprocess.run([str(word) for word in [ROOT / "build/roomfall", *words]], input=given, capture_output=True,
                          check=True, text=True).stdout.strip()


class Sharing(Visit):
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Chromium())
        cls.browser.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def test_a_link_opens_once_and_the_page_copies_one_that_the_desktop_reads(self) -> None:
        page = self.browser
        page.use(UPRIGHT)
        page.open(desktop("code", SAMPLES / "records/sprint.json", "--challenge", "--link", self.address))
        page.tap("Take it up")
        page.find("Beat 0:20.91")
        self.assertEqual(page.driver.current_url, self.address)

        # A link to the page that is open loads nothing.
        puzzle = sorted((ROOT / "data/puzzles").iterdir())[0]
        page.driver.get(desktop("code", puzzle, "--link", self.address))
        page.wait_for(json.loads(puzzle.read_text())["rules"]["look"]["title"])
        page.press("Escape")
        page.tap("Share")
        page.tap("Copy a link")
        link = until("the link", lambda: str(page.run("return navigator.clipboard.readText()")))
        self.assertTrue(link.startswith(self.address + "#"))
        self.assertEqual(desktop("simulate", "-", given=link), desktop("simulate", puzzle))

    def test_a_code_is_pasted_by_its_keys_its_button_or_a_field(self) -> None:
        page = self.browser
        page.open(self.address)
        page.click("Yours")
        code = (SAMPLES / "codes/challenge-1.txt").read_text()
        page.run("return navigator.clipboard.writeText(arguments[0])", code)
        page.shortcut("v", "paste")
        page.click("Not now")
        page.click("Paste")
        page.click("Not now")

        page.run("navigator.clipboard.readText = () => Promise.reject()")
        page.click("Paste")
        page.type(code.strip())
        page.run("editor.querySelector('button').click()")
        page.find("Take it up")
        page.run("return navigator.clipboard.writeText('')")

    def test_a_key_downloads_a_screenshot(self) -> None:
        page = self.browser
        page.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        page.open(self.address)
        page.find("Yours")
        page.press("F9")
        png = until("the download", lambda: next(self.folder.glob("*.png"), None)).read_bytes()
        self.assertEqual(int.from_bytes(png[16:20], "big"), page.run("return game.width"))
        self.assertGreater(len(png), 30_000)  # One colour would be a tenth of that.


if __name__ == "__main__":
    unittest.main()
