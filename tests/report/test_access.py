"""The keyboard, a phone's screen, and contrast."""

import pytest
from selenium.webdriver import Keys

from tests.report.support import TITLES

VIEWS = "events timeline coverage disagreements entities articles".split()

# For each piece of text that is shown: the text, its colour, and the nearest colour behind it.
COLOURS = """
const behind = (e) => {
  const colour = getComputedStyle(e).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : colour;
};
return [...document.body.querySelectorAll(":not(:disabled)")]
  .filter((e) => e.checkVisibility())
  .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
  .map((e) => [e.textContent, getComputedStyle(e).color, behind(e)]);
"""
# Firefox cannot be told to prefer a scheme, so the rule for it is switched on or off instead.
PREFER = """
const isDark = (rule) => rule.conditionText === "(prefers-color-scheme: dark)";
[...document.styleSheets[0].cssRules].find(isDark).media.mediaText = arguments[0];
"""


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = [int(part) / 255 for part in colour.removeprefix("rgb(").rstrip(")").split(",")]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("is_dark", [False, True], ids=["light", "dark"])
def test_all_text_has_a_contrast_of_4_5(page, is_dark):
    page.run(PREFER, "all" if is_dark else "not all")
    assert (luminance(page.run("return getComputedStyle(document.body).color")) > 0.5) == is_dark
    page.click("#show-filters")
    page.click("button", "Same event as another")
    drawn = []
    places = [f"view={view}" for view in VIEWS]
    for place in [*places, "entity=ruiz&type=person", "q=owner&article=courier&cluster=ruiz"]:
        page.go(place)
        drawn += page.run(COLOURS)
    for dialog in ("corrections", "help"):
        page.run(f"document.getElementById('{dialog}').showModal()")
        drawn += page.run(COLOURS)
    assert len({background for *_, background in drawn}) >= 7
    assert [text for text, *colours in drawn if contrast(*colours) < 4.5] == []


def test_no_colour_needs_light_dark(report):
    assert "light-dark(" not in report.read_text(encoding="utf-8")


def test_tab_stops_once_in_each_list(page):
    page.press("/", Keys.TAB * 4)
    assert page.has_focus("#stories [aria-current]")
    page.press(Keys.TAB * 2)
    assert page.has_focus("[role=tab][aria-selected=true]")
    page.press(Keys.ARROW_RIGHT * 3)
    assert page.has_focus("[data-view=disagreements]")
    page.press(Keys.TAB)
    assert page.has_focus("#list [aria-current]")
    page.press(Keys.TAB)
    assert page.has_focus("#detail *")


def test_the_arrows_move_within_and_between_panes(page):
    assert "change pane" in page.text("#keys")
    page.press(Keys.ARROW_DOWN * 2)
    assert page.text("#heading h2") == TITLES["sale"]
    page.press(Keys.ARROW_UP, Keys.ARROW_RIGHT, Keys.ARROW_DOWN)
    assert page.text("#list :focus b") == page.rows[1]
    assert page.title.startswith(page.rows[1])
    page.press(Keys.ARROW_RIGHT)
    assert page.has_focus(".card:first-child")
    assert page.run("return document.getElementById('detail').scrollTop") == 0
    page.press(Keys.ENTER)
    assert page.has_focus(".reader")
    page.press("5", Keys.ENTER)
    assert "Only what involves" in page.text("#heading")
    page.press("?")
    assert page.text("dialog h2") == "Reading this report"


def test_a_phone_shows_one_pane_at_a_time(phone):
    assert (phone.stories[0], phone.rows) == (TITLES["dam"], [])
    phone.click("#stories .row", TITLES["dam"])
    phone.click("#list .row", "flood")
    assert (phone.title, phone.rows) == ("flood", [])
    first = phone.find(".card").rect
    assert first["y"] + first["height"] < 720
    phone.click("#to-list")
    for view in VIEWS:
        phone.click(f"[data-view={view}]")
        assert phone.rows, view
        assert phone.run("return document.documentElement.scrollWidth") == 390
    phone.click("#to-stories")
    assert phone.stories
