"""How long a report takes to open, and to answer a click or a search, in Chromium and Firefox.

python -m benchmarks.report FILE

FILE is a store, or the report of any result.
"""

from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

import hgcn
from benchmarks.browsers import DRIVERS, open_report, set_viewport, start_browser
from hgcn.stages.common import command, echo_table

_OPENINGS = 3

# Each step starts where the last ended. It is what to click, or a field and its new value.
_STEPS = {
    "a story": ["#stories div .row:nth-child(2)"],
    "an event": ["#list .row:nth-child(2)"],
    "its article": [".card footer button"],
    "a mark": ["mark.entity"],
    "the story's grid": ["[data-view=coverage]"],
    "the story's timeline": ["[data-view=timeline]"],
    "all stories' timeline": ["#stories .row"],
    "all disagreements": ["[data-view=disagreements]"],
    "all entities": ["[data-view=entities]"],
    "the most reported entity": ["#list .row"],
    "its timeline": ["[data-view=timeline]"],
    "search: a": ["#search", "a"],
    "search: the": ["#search", "the"],
    "search: president": ["#search", "president"],
    "search: a phrase": ["#search", '"of the"'],
    "search: four words": ["#search", "police said that two"],
    "the articles found": ["[data-view=articles]"],
    "search: no match": ["#search", "qzxj"],
    "clearing the search": ["#search", ""],
    "a filter": ["[name=confidence]", "70"],
}

# The time runs until the next frame has been drawn.
_STEP = """
const [[selector, value], done] = arguments;
const [start, control] = [performance.now(), document.querySelector(selector)];
if (value === undefined) control.click();
else Object.assign(control, { value }).dispatchEvent(new Event("input", { bubbles: true }));
requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
"""
_OPENED = "requestAnimationFrame(() => setTimeout(() => arguments[0](performance.now())))"


@command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
def main(file: Path) -> None:
    """Print milliseconds: the median over three openings, in each of which every step is new."""
    with TemporaryDirectory() as folder:
        report = file
        if file.suffix != ".html":
            with hgcn.Store(file) as store, store.view() as result:
                hgcn.save(result, report := Path(folder, "report.html"))
        times = {name: _milliseconds(name, report, Path(folder)) for name in DRIVERS}
        click.echo(f"{report.stat().st_size / 1e6:.1f} MB")
    steps = ["open", *_STEPS]
    echo_table(
        {step: {name: median(times[name][step]) for name in DRIVERS} for step in steps}, ".0f"
    )


def _milliseconds(name: str, report: Path, downloads: Path) -> dict[str, list[float]]:
    times = defaultdict(list)
    with start_browser(name, downloads) as browser:
        set_viewport(browser, 1400, 800)
        for _ in range(_OPENINGS):
            browser.get("about:blank")
            open_report(browser, report)
            times["open"].append(browser.execute_async_script(_OPENED))
            for label, step in _STEPS.items():
                times[label].append(browser.execute_async_script(_STEP, step))
        summary = browser.find_element("id", "summary").text
        click.echo(f"{name} {browser.capabilities['browserVersion']}: {summary}")
    return times


if __name__ == "__main__":
    main()
