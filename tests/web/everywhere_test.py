"""The page's main tests in Chromium. other_browsers.py runs them in the rest."""
import everywhere
from chromium import Chromium


class InChromium(everywhere.MainTests):
    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Chromium())
