from datetime import date

import pytest

from hgcn import InputError
from hgcn.formats.answers.terminal import disagreement_lines, timeline_lines


def test_an_event_says_what_when_where_and_who_reported_it(flood):
    event = next(iter(flood.table("events")))
    assert (event.event, event.status, event.place, event.place_id) == (
        "killed",
        "happened",
        "Leeds",
        "leeds",
    )
    assert (event.date, event.date_from, event.day) == ("2024-03-04", "text", date(2024, 3, 4))
    assert dict(zip(event.participant_ids, event.participants, strict=True)) == {
        "flood": "flood",
        "dead": "12 people",
    }
    assert (event.sources, event.outlets) == (2, 3)
    assert (event.first_report, event.first_reported) == ("d1", date(2024, 3, 5))
    assert event.evidence == "A flood killed 12 people in Leeds on Monday , officials said ."


def test_saying_comes_last_though_every_source_has_it(flood):
    assert list(flood.table("events"))[-1].event == "said"


def test_a_story_in_the_order_of_time(flood):
    assert list(timeline_lines(flood.timeline("s"))) == [
        "2024-03-04   flood killed 12 people in Leeds (2 sources; killed)",
        "2024-03-05*  Ann Lee visited Leeds (1 source; visited)",
        "2024-03-07   Ann Lee resigned (1 source; resigned)",
        "* The day of the first report, as no source says when.",
    ]
    assert "said" in [event.event for event in flood.timeline("s", everything=True)]


@pytest.mark.parametrize("subject", ["ann", "Ann Lee", "lee"])
def test_an_entity_across_stories(flood, subject):
    assert [event.event for event in flood.timeline(subject)] == ["founded", "visited", "resigned"]


@pytest.mark.parametrize("subject", ["nobody", "", "killed"])
def test_an_unknown_subject_is_refused(flood, subject):
    with pytest.raises(InputError, match="no story has this id"):
        flood.timeline(subject)


def test_namesakes_are_refused_with_their_ids(collection):
    result = collection("[John Smith]:a {won}:won .", "[John Smith]:b {died}:died .")
    with pytest.raises(InputError, match=r"give an id: a \(John Smith.*b \(John Smith"):
        result.timeline("John Smith")


def reports(*texts):
    return [{"text": text, "date": f"2024-03-0{day}"} for day, text in enumerate(texts, 5)]


@pytest.mark.parametrize(
    ("texts", "status"),
    [
        (["He may {resign}:v .", "He may {resign}:v soon .", "He {resigned}:v ."], "happened"),
        (["He has not {resigned}:v .", "He {resigned}:v ."], "happened"),
        (["He {resigned}:v .", "He did not {resign}:v ."], "possible"),
        (["He will {resign}:v .", "The {resignation}:v is no surprise ."], "possible"),
        (["He did not {resign}:v ."], "negated"),
    ],
)
def test_the_status_of_an_event(collection, texts, status):
    [event] = collection(*reports(*texts)).table("events")
    assert event.status == status


@pytest.mark.parametrize(
    ("times", "found"),
    [
        (["this month", "on Monday"], ("2024-03-04", "text")),
        (["on Monday", "on Sunday", "on Monday"], ("2024-03-04", "text")),
        (["on Monday", "on Sunday"], ("2024-03-05", "first report")),
    ],
)
def test_the_date_of_an_event(collection, times, found):
    [event] = collection(*reports(*(f"It {{sank}}:v {time} ." for time in times))).table("events")
    assert (event.date, event.date_from) == found


def test_an_undated_document_gives_no_date(collection):
    [event] = collection("A [ferry]:ferry {sank}:v on Monday .").timeline("s", everything=True)
    assert (event.date, event.date_from, event.day) == (None, None, None)


def test_a_rising_toll_has_versions_with_dates(flood):
    assert list(disagreement_lines(flood.disagreements())) == [
        "flood killed 12 people in Leeds (killed, s): people",
        "  12           2024-03-05  d1, d2",
        "  at least 15  2024-03-08  d3",
    ]
    versions = [(v.quantity, v.sources, v.outlets) for v in flood.table("disagreements")]
    assert versions == [(12, 1, ["Courier", "Echo"]), (15, 1, ["herald.example"])]
    assert flood.disagreements("other") == []


@pytest.mark.parametrize(
    ("first", "second", "values"),
    [
        ("Police {arrested}:v him .", "Police did not {arrest}:v him .", ["happened", "negated"]),
        ("[Twelve]:n {died}:v .", "The death toll {rose}:v to 15 .", ["12", "15"]),
        ("Police may {arrest}:v him .", "Police {arrested}:v him .", []),
        ("He would not {sign}:v it .", "He {signed}:v it .", []),
        (
            "Police made 47 {arrests}:v .",
            "Police made at least 60 {arrests}:v .",
            ["47", "at least 60"],
        ),
        ("About 2,000 [people]:n {fled}:v .", "2,100 [people]:n {fled}:v .", []),
        ("It {killed}:v 12 [people]:n .", "It {killed}:v three [soldiers]:m .", []),
        ("It {killed}:v 12 [people]:n .", "It {killed}:v another three [people]:m .", []),
        ("[Ann Lee]:a {won}:v 9 [seats]:n .", "[Bo Smith]:b {won}:v 15 [seats]:m .", []),
        ("Six [people]:n {died}:v on Monday .", "Two [people]:m {died}:v in 2009 .", []),
    ],
)
def test_what_is_a_disagreement(collection, first, second, values):
    found = collection(*reports(first, second)).disagreements()
    assert [version.value for disagreement in found for version in disagreement.versions] == values


def test_what_only_one_source_reports(flood, collection):
    assert {event.event for event in flood.table("exclusives")} == {"visited", "resigned"}
    missed_link = collection("[Ann]:ann {resigned}:a .", "[Ann]:ann {resigned}:b today .")
    assert list(missed_link.table("exclusives")) == []


def test_one_entity_is_not_named_on_both_sides(collection):
    result = collection("[He]:comey {fired}:fired [James Comey]:comey .")
    assert result.clusters["fired"].name == "He fired James Comey"


@pytest.mark.parametrize(
    ("text", "resolved"),
    [
        (
            "[Ann Lee]:a left .\n[She]:a sold [her]:a farm , and we thanked [her]:a .",
            "Ann Lee left .\nAnn Lee sold Ann Lee's farm , and we thanked Ann Lee .",
        ),
        (
            "[Ann Lee]:a left .\n[Lee]:a said : “ [I]:a hurt [myself]:a . ”",
            "Ann Lee left .\nAnn Lee said : “ I hurt myself . ”",
        ),
        (
            "The [Harlow Dam]:a burst .\nNobody had seen the [dam]:a .",
            "The Harlow Dam burst .\nNobody had seen the Harlow Dam .",
        ),
        (
            "Police met the [miners]:a .\n[They]:a left .",
            "Police met the miners .\nThe miners left .",
        ),
        ("[It]:a rained .", "It rained ."),
    ],
)
def test_resolved_text(collection, text, resolved):
    assert collection(text).resolved_text("d1") == resolved


def test_resolved_text_leaves_doubtful_links_and_refuses_unknown_ids(collection):
    result = collection("[Ann Lee]:a left .\n[She]:a wept .")
    assert result.resolved_text("d1", min_confidence=1.1) == result.documents[0].text
    with pytest.raises(InputError, match="no document has this id"):
        result.resolved_text("d2")
