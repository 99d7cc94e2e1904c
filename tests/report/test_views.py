"""The timeline, the grid, disagreements and filters."""

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from hgcn.formats.answers.tables import timeline
from tests.report.support import TITLES, invented_result


def test_timelines_are_those_of_the_library(page):
    for key, subject in (("story", "dam"), ("entity", "ruiz")):
        page.go(f"{key}={subject}&view=timeline")
        assert page.rows == [event.name for event in timeline(invented_result(), subject)]
        page.click("button", "minor event")
        everything = timeline(invented_result(), subject, everything=True)
        assert page.rows == [event.name for event in everything]
    assert (page.rows[0], page.texts("#list .story")[0]) == ("sale", TITLES["sale"])
    assert page.texts(".timeline h3")[0] == "Week of 13 Nov 2023"
    page.go("view=timeline")
    assert page.texts(".timeline h3")[:2] == ["3 Mar 2024", "First reported 4 Mar 20241 day later"]
    assert page.texts(".timeline .stated b") == ["flood", "arrest"]


def test_the_grid_shows_who_left_out_what(page):
    page.click("[role=tab]", "Coverage")
    cells = page.run(
        """const sign = (e) => !e.firstChild ? "-" : e.querySelector(".doubtful") ? "?" : "x";
        return [...document.querySelectorAll("tbody tr")]
            .map((row) => [...row.cells].slice(1).map(sign).join(""))"""
    )
    assert page.texts("thead b") == ["Corvo Courier", "Wire", "Herald"]
    assert dict(zip(page.rows, cells, strict=True)) == {
        **{"flood": "xx?", "deaths": "xx-", "resignation": "x-x"},
        **{"neglect": "x--", "arrest": "-x-", "detention": "--x"},
    }
    page.click("td [title='Perhaps in Herald']")
    assert (page.title, page.text("mark.chosen")) == ("Town counts the cost", "collapse")


def test_disagreements_stand_side_by_side(page):
    page.click("[role=tab]", "Disagreements")
    assert page.rows == ["deaths", "resignation"]
    assert page.texts(".version strong") == ["3", "12", "happened", "did not happen"]
    assert page.texts(".version .action") == [
        "Corvo Courier",
        "Wire",
        "Gazette",
        "Corvo Courier",
        "Herald",
    ]
    assert page.texts(".version .passage")[1] == "Twelve people died in the flood."
    first, second = (page.find(".version", text).rect for text in ("Three", "Twelve"))
    assert first["y"] == second["y"]
    assert first["x"] < second["x"]


def test_filters_narrow_the_lists_and_their_counts(page):
    page.click("#show-filters")
    Select(page.find("[name=outlet]")).select_by_visible_text("Herald")
    assert (len(page.stories), sorted(page.rows)) == (1, ["detention", "flood", "resignation"])
    assert set(page.texts("#list .sources")) == {"1 source"}
    page.click("#clear-filters")
    Select(page.find("[name=type]")).select_by_visible_text("Place")
    assert page.rows == ["flood"]
    page.click("[role=tab]", "Entities")
    assert page.rows == ["corvo"]
    page.go("all=1&view=articles&from=2024-03-06")
    page.run(  # how a date is typed depends on the locale
        """const field = document.querySelector("[name=to]");
        field.value = "2024-03-07";
        field.dispatchEvent(new Event("input", { bubbles: true }))"""
    )
    page.reload()
    assert page.rows == ["Toll rises", "Owner held"]
    assert page.text("#filter-count") == "2"


def test_doubtful_links_are_drawn_so_and_can_be_left_out(page):
    page.go("cluster=flood")
    assert page.text("mark.doubtful") == "collapse"
    assert page.find("mark.doubtful").value_of_css_property("border-bottom-style") == "dotted"
    assert page.text(".card.doubtful h4") == "Town counts the cost"
    page.click("#show-filters")
    page.find("[name=confidence]").send_keys(Keys.ARROW_RIGHT * 7)
    assert page.text("#least-confidence") == "35%"
    assert page.text("#list [aria-current] .sources") == "2 sources"
    assert page.text(".counts") == "2 sources · 1 copy · 4 mentions · 1 hidden by the filters"
