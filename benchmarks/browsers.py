"""Headless Chromium and Firefox, with no network traffic or downloads of their own."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver"}
_CHROMIUM_FLAGS = [
    *"headless disable-gpu disable-quic no-first-run disable-background-networking".split(),
    *"disable-component-update disable-sync".split(),
    "host-resolver-rules=MAP * ~NOTFOUND",
]
_FIREFOX_OFF = """app.normandy.enabled browser.region.update.enabled browser.search.update
    browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled
    datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled
    datareporting.usage.uploadEnabled dom.push.connection.enabled extensions.update.enabled
    media.gmp-manager.updateEnabled network.captive-portal-service.enabled
    network.connectivity-service.enabled toolkit.telemetry.enabled""".split()


def start_browser(name: str, downloads: Path) -> WebDriver:
    """Given a driver's path, Selenium fetches none."""
    if not (driver := shutil.which(DRIVERS[name])):
        raise FileNotFoundError(f"needs {name} and {DRIVERS[name]} on PATH")
    return (_chromium if name == "chromium" else _firefox)(driver, downloads)


def _chromium(driver: str, downloads: Path) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.enable_bidi = True
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*_CHROMIUM_FLAGS, *["no-sandbox"] * is_root]:
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(driver: str, downloads: Path) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.enable_bidi = True
    options.add_argument("--headless")
    for preference in _FIREFOX_OFF:
        options.set_preference(preference, False)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def set_viewport(browser: WebDriver, width: int, height: int) -> None:
    """A window cannot be as narrow as a phone, but its viewport can."""
    browser.browsing_context.set_viewport(
        context=browser.current_window_handle,
        viewport={"width": width, "height": height},
    )


def open_report(browser: WebDriver, path: Path, fragment: str = "") -> None:
    address = path.resolve().as_uri()
    if fragment:
        browser.get("about:blank")  # or else a new fragment alone would load nothing
    browser.get(f"{address}#{fragment}" if fragment else address)
    wait_until_drawn(browser)


def wait_until_drawn(browser: WebDriver) -> None:
    is_drawn = "return !document.body.hasAttribute('aria-busy')"
    WebDriverWait(browser, 30, poll_frequency=0.02).until(lambda b: b.execute_script(is_drawn))
