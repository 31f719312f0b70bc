"""Seconds from asking for the web page to its loading bar and to the title, at a first visit over slow connections.

Usage: page_load.py SERVER SITE      Needs: Chromium, Selenium, and tests/web and tools on PYTHONPATH.
"""
import statistics
import sys
from pathlib import Path

from browser import Screen
from chromium import Chromium
from local_server import local_server

VISITS = 3
PHONE = Screen(390, 844, touch=True)
# Megabits a second, and the round trip in seconds.
CONNECTIONS = [(1.6, 0.15), (9, 0.06), (50, 0.02)]

# What has been changed is on the screen one frame later.
STOPWATCH = """
    window.times = {};
    const note = name => requestAnimationFrame(() => times[name] ??= performance.now() / 1000);
    new MutationObserver(changes => changes.forEach(({target}) => {
        if (target.id === 'loaded' && !target.hidden) note('bar');
        if (target.id === 'message' && target.hidden) note('title');
    })).observe(document, {subtree: true, attributeFilter: ['hidden']});
"""


def first_visit(port: int, megabits: float, round_trip: float) -> dict[str, float]:
    page = Chromium()
    try:
        page.use(PHONE)
        page.before_each_page(STOPWATCH)
        page.throttle(round(megabits * 1e6 / 8), round_trip)
        page.open(f"http://127.0.0.1:{port}/")
        page.wait_until("Boolean(times.title)")
        return dict(page.run("return times"))
    finally:
        page.driver.quit()


def main() -> str | None:
    if len(sys.argv) != 3 or not Path(sys.argv[2], "index.html").is_file():
        return f"{__doc__}`./run.sh web --no-serve` builds the site."
    print("| Mbit/s | Round trip, ms | The bar, s | The title, s |\n" + "|---" * 4 + "|")
    with local_server(Path(sys.argv[1]), "--site", sys.argv[2]) as port:
        for megabits, round_trip in CONNECTIONS:
            visits = [first_visit(port, megabits, round_trip) for _ in range(VISITS)]
            bar, title = (statistics.median(times[name] for times in visits) for name in ("bar", "title"))
            print(f"| {megabits} | {round_trip * 1000:.0f} | {bar:.1f} | {title:.1f} |", flush=True)
    return None


if __name__ == "__main__":
    sys.exit(main())
