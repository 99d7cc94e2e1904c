"""The report in headless Chromium."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import Keys

import hgcn
from tests.support import ARTICLES, marked

HOSTILE = "</script><img src=x onerror=document.title='run'>"
QUIET = """headless disable-gpu disable-quic no-first-run disable-background-networking
    disable-component-update disable-sync"""


@pytest.fixture(scope="module")
def browser():
    if not (driver := shutil.which("chromedriver")):
        pytest.skip("needs Chromium and chromedriver on PATH")
    options = webdriver.ChromeOptions()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*QUIET.split(), "window-size=1400,800", *["no-sandbox"] * is_root]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def report(resolver, tmp_path_factory):
    texts = [{"id": p.stem, "text": p.read_text(encoding="utf-8")} for p in ARTICLES.glob("m*")]
    odd = marked(f"🙂🙂 [{HOSTILE}] {{sank}} $style <!--").model_dump(include={"text", "mentions"})
    path = tmp_path_factory.mktemp("report") / "report.html"
    hgcn.save(resolver.resolve([*texts, odd | {"id": HOSTILE}]), path)
    return path.as_uri()


@pytest.fixture
def page(browser, report):
    browser.get(report)
    yield browser
    assert browser.get_log("browser") == []


def texts(page, selector):
    return [element.text for element in page.find_elements("css selector", selector)]


def press(page, *keys):
    webdriver.ActionChains(page).send_keys(*keys).perform()


def test_it_opens_on_the_most_widely_reported(page):
    assert "Altavia" in texts(page, "#stories [aria-current] b")[0]
    reach = [int(text.split()[0]) for text in texts(page, "#events small:first-of-type")]
    assert reach == sorted(reach, reverse=True)
    assert reach[0] == 2
    assert any(text.startswith("Who: Altavia") for text in texts(page, "#events small"))
    assert any(text.startswith("When:") for text in texts(page, "#events small"))


def test_a_click_highlights_the_mentions_in_each_source(page):
    page.find_element("xpath", "//*[@id='entities']//b[.='Priya Raman']").click()
    assert sorted(texts(page, "article h3")) == ["merger-ledger", "merger-markets"]
    assert texts(page, "mark").count("Priya Raman") == 2
    page.find_element("css selector", "article button").click()
    assert "$2.1 billion" in texts(page, "article p")[0]


def test_search_and_browse_by_keyboard(page):
    press(page, "/", "COINS")
    assert texts(page, "#stories b")[1:] == ["Thieves steal gold coins from museum"]
    press(page, Keys.ENTER, Keys.ARROW_RIGHT)
    assert "coins" in page.switch_to.active_element.text
    press(page, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_DOWN)
    assert page.switch_to.active_element.get_attribute("aria-current")
    assert texts(page, "article h3") == ["museum"]


def test_users_text_stays_text_and_emoji_shift_no_offset(page):
    press(page, "/", "onerror")
    page.find_element("css selector", "#entities button").click()
    assert texts(page, "mark") == texts(page, "article h3") == [HOSTILE]
    assert not page.find_elements("css selector", "img")
    assert page.title != "run"
