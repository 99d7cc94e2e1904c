"""Boilerplate, markup, copies, dates and titles."""

from datetime import date

import pytest

from hgcn.inference.chunks import Plan
from hgcn.records.document import Document
from hgcn.stories.datelines import day_of
from tests.stories.support import TEXTS, TOPICS, collect, shape, stories, story

# No word of these gives them away: only the documents that share them can.
HEADER = "Home News Sport Weather Jobs Obituaries\n"
FOOTER = (
    "\nThe Kelby Courier has been owned by its readers since 1901 and takes no money from parties. "
    "Letters to the editor are welcome at the office on Quay Street, and may be shortened."
)
BODY = (
    "A ferry sank off Corvo on Monday, killing ten people. The coast guard arrested its captain. "
    "Divers will search the wreck when the storm has passed. The vessel was built in 1998. "
    "Relatives gathered at the harbour through the night."
)


def read(collection, number):
    segments = collection.segments[number]
    return " ".join(word for n in segments.wanted for word in segments.sentences[n])


@pytest.mark.parametrize("step", [1, 4])
def test_what_unrelated_documents_share_is_not_read_and_changes_no_story(step):
    texts = [text if n % step else HEADER + text + FOOTER for n, text in enumerate(TEXTS)]
    collection, clean = collect(texts), collect(TEXTS)
    assert [read(collection, n) for n in (0, 4)] == [read(clean, n) for n in (0, 4)]
    assert stories(texts) == shape(TOPICS)


@pytest.mark.parametrize("end", ["", " on Friday."])
def test_briefs_under_a_longer_footer_are_no_copies(end):
    leads = [
        "A ferry sank off Corvo",
        "The council approved a library",
        "Bus drivers began a strike",
    ]
    assert stories([lead + end + FOOTER for lead in leads]) == [0, 1, 2]
    assert stories([{"title": lead, "text": FOOTER} for lead in leads]) == [0, 1, 2]


def test_a_sentence_that_one_story_shares_is_read():
    quote = "\nThis is a dark day for all of those who live here, the mayor said.\nIt will pass."
    collection = collect([text + quote for text in story(0)] + story(-1))
    assert all("dark day" in read(collection, number) for number in range(3))


def test_a_given_mention_in_boilerplate_stays():
    mention = {"kind": "entity", "start": 0, "end": 4}
    collection = collect({"text": HEADER + text, "mentions": [mention]} for text in TEXTS[::3])
    assert 0 not in collection.segments[0].complete
    assert read(collection, 0).startswith("Home")


def test_markup_is_no_part_of_a_report_and_a_line_of_it_is_not_read():
    told = "Ten died if x <y and z> w, wrote <ann@example.org> later."
    collection = collect(
        [f'<style>b {{ color: red }}</style>\n\n<p><time id="a">{told}</time></p>']
    )
    assert collection.reports[0].sentences == (told,)
    assert "color" not in read(collection, 0)
    assert "died" in read(collection, 0)


@pytest.mark.parametrize(
    ("other", "is_copy"),
    [
        ("LISBON (AP) - " + BODY, True),
        ("Tragedy at sea\n" + BODY.rpartition(" Relatives")[0], True),
        (BODY.replace("ten", "twelve"), True),
        (BODY.replace("Corvo", "Lesbos"), False),
        (BODY.replace("Monday", "Friday"), False),
        ({"text": BODY, "date": "2024-06-03"}, False),
    ],
)
def test_what_is_a_copy(other, is_copy):
    originals = collect([{"text": BODY, "date": "2024-03-04"}, other]).originals
    assert (len(set(originals)) == 1) == is_copy


def test_copies_under_different_footers_are_still_copies():
    footers = FOOTER, "\nThis page was made by Dunmore Media, a trust that serves four counties."
    texts = [text + footers[n % 2] for n, text in enumerate([BODY, BODY, *TEXTS[::3]])]
    assert shape(collect(texts).originals) == [0, 0, 2, 3, 4, 5]


def test_a_corrected_sentence_is_read_on_its_own():
    collection = collect([BODY, BODY.replace("arrested", "released")])
    assert len(set(collection.originals)) == 1
    [repeated] = filter(None, Plan.of(collection, ["a", "a"]).duplicates)
    assert set(repeated) == {0, 2, 3, 4}


@pytest.mark.parametrize(
    ("fields", "day"),
    [
        ({"text": "May 1, 2020", "date": "2021-03-04T10:00:00Z"}, date(2021, 3, 4)),
        ({"text": "Ferry sinks\r\nPublished Sept. 3rd, 2019\r\nIt sank."}, date(2019, 9, 3)),
        ({"text": "Tuesday , 16 December 2008 13 : 45"}, date(2008, 12, 16)),
        ({"text": "By Ann Lee, Posted on May 1, 2020 4:20 PM EST"}, date(2020, 5, 1)),
        ({"text": "KOKOMO, Ind. (June 15, 2014) - Four people were shot."}, date(2014, 6, 15)),
        ({"text": "Photo: Corvo, June 12, 2019\nMarch 4, 2024"}, date(2024, 3, 4)),
        ({"text": "The ferry on June 12, 2019."}, None),
        ({"text": "Ann Lee, Paris, June 12, 2019. REUTERS/Jo Park"}, None),
        ({"text": "It opened on May 1, 1990."}, None),
        ({"text": "The video was posted on May 1, 2019."}, None),
        ({"text": "The ferry that sank on May 1, 1990 was found by two divers."}, None),
        ({"text": "", "date": "4 Mar 2024"}, date(2024, 3, 4)),
        ({"text": "01/02/2020"}, None),
        ({"text": "2020-13-45"}, None),
    ],
)
def test_the_day_of_a_document(fields, day):
    assert day_of(Document(**fields)) == day


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "2016-07-24\nFerry sinks off Corvo\n" + BODY},
        {"text": "Published: Monday, March 4, 2024\nBy Ann Lee\nFerry sinks off Corvo\n" + BODY},
        {"text": "We use cookies on this site.\n<h1>Ferry sinks off Corvo</h1>\n" + BODY},
        {"text": BODY, "title": "Ferry sinks off Corvo | Kelby Courier"},
    ],
)
def test_a_title_is_a_headline(resolver, fields):
    result = resolver.resolve([fields | {"mentions": []}])
    assert [story.title for story in result.stories] == ["Ferry sinks off Corvo"]


def test_a_date_line_is_no_part_of_a_headline_that_seems_to_continue_it(resolver):
    result = resolver.resolve([{"text": "2016-09-13\n3-year-old saved at sea\n", "mentions": []}])
    assert [story.title for story in result.stories] == ["3-year-old saved at sea"]
