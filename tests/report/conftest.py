"""Each browser starts once, and every test runs in both."""

import os
import shutil

import pytest

import hgcn
from benchmarks.browsers import DRIVERS, set_viewport, start_browser
from tests.report.support import Reader, invented_result


@pytest.fixture(scope="package")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    hgcn.save(invented_result(), path)
    return path


@pytest.fixture(scope="package", params=DRIVERS)
def _reader(request, report, tmp_path_factory):
    if not shutil.which(DRIVERS[request.param]) and not os.environ.get("CI"):
        pytest.skip(f"needs {request.param} and {DRIVERS[request.param]} on PATH")
    downloads, errors = tmp_path_factory.mktemp("downloads"), []
    with start_browser(request.param, downloads) as browser:
        browser.script.add_javascript_error_handler(errors.append)
        set_viewport(browser, 1400, 800)
        yield Reader(browser, None, downloads), errors


@pytest.fixture
def page(_reader, report):
    """The invented collection's report, newly opened, with no corrections."""
    reader, errors = _reader
    reader.open(path=report)
    yield reader
    reader.run("localStorage.clear()")
    raised, errors[:] = [error.text for error in errors], []
    assert raised == [] or reader.path.name == "added.html"  # whose additions are to be refused


@pytest.fixture
def phone(page):
    set_viewport(page.browser, 390, 720)
    yield page
    set_viewport(page.browser, 1400, 800)
