"""The page's main tests in Firefox and WebKitGTK, which is Safari's engine. Both need a display."""
import glob
import os
from typing import Any

import everywhere
from browser import Browser, on_path
from selenium import webdriver
from selenium.webdriver.firefox.service import Service


class Firefox(Browser):
    def __init__(self) -> None:
        options: Any = webdriver.FirefoxOptions()
        options.binary_location = on_path("firefox-esr")
        options.set_preference("webgl.force-enabled", True)  # With no GPU.
        options.set_preference("dom.storageManager.prompt.testing", True)  # It refuses, where it would ask.
        service = Service(on_path("geckodriver"), log_path=os.devnull)
        super().__init__(webdriver.Firefox(service=service, options=options))


class WebKit(Browser):
    def __init__(self) -> None:
        gtk: Any = webdriver
        options = gtk.WebKitGTKOptions()
        options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
        options.add_argument("--automation")
        super().__init__(gtk.WebKitGTK(on_path("WebKitWebDriver"), options=options, service_log_path=os.devnull))

    def new_tab(self) -> str:
        """Its tabs open behind the first, and stay hidden."""
        self.driver.switch_to.new_window("window")
        return str(self.driver.current_window_handle)


class InFirefox(everywhere.MainTests):
    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Firefox())


class InWebKit(everywhere.MainTests):
    @classmethod
    def setUpClass(cls) -> None:
        cls.start(WebKit())
