from datetime import date

import pytest

from hgcn.records.dates import find_date, read_date
from hgcn.records.document import Document

WRITTEN = """2024-03-04 | 2024/3/4 | 2024.03.04 | 2024-03-04T23:20:00-05:00 | 20240304
    | 202403041820 | 20240304182000 | 20240304T182000Z | 1709576400 | 1709576400.5 | 1709576400000
    | 1709576400000000000 | 45355 | Mon, 04 Mar 2024 18:20:00 GMT | Mon Mar 04 18:20:00 +0000 2024
    | March 4, 2024 Monday | 4th of March 2024 | Mar. 4, 2024 | 4-Mar-24 | Updated 4 March 2024"""


@pytest.mark.parametrize("written", [form.strip() for form in WRITTEN.split("|")])
def test_forms(written):
    assert read_date(written) == date(2024, 3, 4)


@pytest.mark.parametrize(
    "written", ["Market 12, 2020", "March 2024", "2024", "Monday", "2024-13-01", "31/02/2024", "7"]
)
def test_no_part_of_a_date_is_made_up(written):
    assert find_date(written) is None
    with pytest.raises(ValueError, match="is not like"):
        read_date(written)


def test_day_or_month_first():
    assert read_date("15/03/24 6:20 PM") == read_date("3-15-2024") == date(2024, 3, 15)
    assert read_date("04.03.2024", "dmy") == read_date("2024-03-04", "dmy") == date(2024, 3, 4)
    with pytest.raises(ValueError, match="could be 2024-03-04 or 2024-04-03"):
        read_date("04/03/2024")


def test_a_python_date():
    assert Document(text="", date=date(2024, 3, 4)).date == "2024-03-04"
