"""A clip is drawn in the page and downloaded."""
import struct

from browser import until
from chromium import Chromium
from visit import SAMPLES, Visit


class Clip(Visit):
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Chromium())

    def test_the_best_moment_of_a_replay_is_downloaded_as_a_gif(self) -> None:
        page = self.browser
        page.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        page.open(self.address)
        page.drop(SAMPLES / "records/puzzle.json")
        for name in ["Keep", "Share", "Save a clip", "Save the clip"]:
            page.click(name)
        page.wait_for("Drawing the clip")
        page.click("Download the clip")
        clip = until("the download", lambda: next(self.folder.glob("clip-*.gif"), None)).read_bytes()
        self.assertEqual(struct.unpack_from("<6sHH", clip), (b"GIF89a", 480, 360))
        self.assertGreater(len(clip), 200_000)  # One still picture takes less than half of that.
        self.assertEqual(clip[-1:], b";")
