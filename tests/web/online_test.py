"""The page, as roomfall-server serves it, in a match with the desktop's bot."""
import json
import re
import subprocess
import time
from urllib.request import urlopen

from browser import until
from chromium import Chromium
from lag_proxy import Lag, LagProxy
from local_server import local_server
from visit import ROOT, UPRIGHT, Visit

DESKTOP = ROOT / "build"

# As a browser may do to a hidden page, and the driver tells it not to.
STOP_TIMERS = """
    const timer = setTimeout, frame = roomfall.frame;
    window.setTimeout = (...all) => document.hidden ? 0 : timer(...all);
    window.hiddenFrames = 0;
    roomfall.frame = (...all) => (hiddenFrames += document.hidden, frame.apply(roomfall, all));
"""


class OnAPhone(Visit):
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Chromium())

    def let_a_second_be_played(self) -> None:
        """The clock's first change may be only the leap to where a round was left."""
        seen: set[str] = set()

        def enough() -> bool:
            seen.update(name for name in self.browser.named() if re.fullmatch(r"\d+:\d\d", name))
            return len(seen) > 2
        until("the room to run", enough)

    def drop_a_piece(self) -> None:
        self.let_a_second_be_played()
        self.browser.tap("Touch hard_drop")
        # A move is sent with the tick that follows it, and on a busy machine that may be long in coming.
        self.let_a_second_be_played()

    def test_a_link_leads_to_a_match_and_a_reload_comes_back_to_its_round(self) -> None:
        page = self.browser
        port = self.enterContext(local_server(DESKTOP / "roomfall-server", "--site", self.site))
        proxy = self.enterContext(LagProxy(port, Lag(delay=0.05)))
        server = f"http://127.0.0.1:{proxy.port}/"
        bot = self.enterContext(subprocess.Popen(
            [DESKTOP / "roomfall", "bot", "--server", f"127.0.0.1:{port}", "--lobby", "DUEL", "--rules", "cross",
             "--level", "1", "--json"], stdout=subprocess.PIPE))
        self.addCleanup(bot.kill)

        page.use(UPRIGHT)
        page.open(server + "?lobby=duel")
        page.tap("Name")
        page.type("Đặng <b>")
        page.run("editor.querySelector('button').click()")
        page.wait_for("Bot (level 1)")
        self.assertEqual(page.run("return location.search"), "?lobby=DUEL")

        page.run(STOP_TIMERS)
        tab = page.driver.current_window_handle
        page.show_tab(self.open_tab())
        time.sleep(1)
        page.show_tab(tab)
        self.assertGreater(page.run("return hiddenFrames"), 4)

        page.tap("Ready")
        self.drop_a_piece()
        page.open(page.driver.current_url)
        self.drop_a_piece()
        page.tap("Touch pause")
        page.tap("Leave")
        page.find("Stay")
        page.tap("Leave")
        page.wait_until("location.search === ''")

        result = json.loads(bot.communicate(timeout=60)[0])
        [name] = result["records"]
        record = json.load(urlopen(f"{server}api/records/{name}"))
        seats = {seat["name"]: seat["commands"] for seat in [record, *record["online"]["rivals"]]}
        self.assertEqual(seats["Đặng <b>"].count("D"), 2, "one drop before the reload and one after, in one round")
        self.assertEqual((result["won"], result["lost"]), (1, 0))
