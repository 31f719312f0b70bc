"""The page, as roomfall-server serves it, in a match with the desktop's bot."""
import json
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

# The count outlasts a reload.
COUNT_DROPS_SENT = """
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        const drops = JSON.parse(message).steps?.match(/D/g) ?? [];
        sessionStorage.drops = Number(sessionStorage.drops ?? 0) + drops.length;
        send.call(this, message);
    };
"""


class OnAPhone(Visit):
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Chromium())

    def drops_sent(self) -> int:
        return int(self.browser.run("return sessionStorage.drops ?? 0"))

    def drop_a_piece(self) -> None:
        """A tap does nothing during a count, and there is one at the start, after a reload and after any long hitch."""
        before = self.drops_sent()

        def dropped() -> bool:
            self.browser.tap("Touch hard_drop")
            return self.drops_sent() > before
        until("a drop to be sent", dropped)

    def frames_in_a_hidden_second(self) -> int:
        page = self.browser
        tab = page.driver.current_window_handle
        page.run("hiddenFrames = 0")
        page.show_tab(self.open_tab())
        time.sleep(1)
        page.show_tab(tab)
        return int(page.run("return hiddenFrames"))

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
        page.before_each_page(COUNT_DROPS_SENT)
        page.open(server + "?lobby=duel")
        page.tap("Name")
        page.type("Đặng <b>")
        page.run("editor.querySelector('button').click()")
        page.wait_for("Bot (level 1)")
        self.assertEqual(page.run("return location.search"), "?lobby=DUEL")

        page.run(STOP_TIMERS)
        until("the hidden page to run", lambda: self.frames_in_a_hidden_second() > 4)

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
        self.assertEqual(seats["Đặng <b>"].count("D"), self.drops_sent(), "the drops on both sides of the reload")
        self.assertEqual((result["won"], result["lost"]), (1, 0))
