"""Times, quantities and statuses, as read off real parses."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hgcn.annotation.anchoring import anchor, first_day, holds
from hgcn.annotation.quantities import read_number
from hgcn.annotation.stated import read_sentence
from hgcn.records.annotation import AnnotatedMention
from tests.support import annotate, marked

WEDNESDAY = date(2024, 3, 6)


@pytest.fixture
def read(spacy_pipeline):
    def run(text, field, day=WEDNESDAY):
        """The field of the one mention."""
        [annotation] = annotate([marked(text)], spacy_pipeline)
        [mention] = annotation.mentions
        [stated] = read_sentence(annotation, mention.sentence, [mention])
        return stated.fields(day)[field]

    return run


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("The dam burst [on Monday] .", "2024-03-04"),
        ("The court will rule [on Monday] .", "2024-03-11"),
        ("The trial is scheduled for [Monday] .", "2024-03-11"),
        ("She said that she is expected to land [on Friday] .", "2024-03-08"),
        ("It has rained since [Friday] .", "2024-03-01"),
        ("He resigned [Wednesday] .", "2024-03-06"),
        ("He resigned [on Monday night] .", "2024-03-04"),
        ("He resigned [last Wednesday] .", "2024-02-28"),
        ("He resigned on [Monday] of last week .", "2024-02-26"),
        ("He resigned [yesterday] .", "2024-03-05"),
        ("He was elected on [Nov. 5] .", "2023-11-05"),
        ("Voters will choose on [Nov. 5] .", "2024-11-05"),
        ("He was born on [5 November 1961] .", "1961-11-05"),
        ("He left in [May] last year .", "2023-05"),
        ("He left [in January] .", "2024-01"),
        ("He left [last year] .", "2023"),
        ("He left [last month] .", "2024-02"),
        ("He left [last week] .", "2024-W09"),
        ("He left [three days] ago .", "2024-03-03"),
        ("He left [in 2009] .", "2009"),
        # Lengths, ages, habits, names, and times that hang on another.
        ("He served for [three years] .", None),
        ("Prices rose in [the last year] .", None),
        ("She is [32 years] old .", None),
        ("They meet every [Monday] .", None),
        ("He died [two days] later .", None),
        ("He died the following [Monday] .", None),
        ("Shops were full on [Black Friday] .", None),
        ("He told [USA Today] nothing .", None),
        ("Ministers met [Theresa May] .", None),
        ("It passed about [70,000 years] ago .", None),
        # In doubt.
        ("He left on [February 30] .", None),
        ("He resigned [last Tuesday] .", None),
        ("The vote was due on [Friday] .", None),
        ("The war began in 1939 .\nWarsaw fell on [September 27] .", None),
        ("She said : “ I resign [today] . ”", None),
    ],
)
def test_a_time_is_read_against_the_date(read, text, value):
    assert read(text, "value") == value


@pytest.mark.parametrize(
    ("time", "value"),
    [("Monday", None), ("Nov. 5", None), ("last year", None), ("Nov. 5 , 2019", "2019-11-05")],
)
def test_with_no_date_only_a_whole_time_has_a_value(read, time, value):
    assert read(f"He left [{time}] .", "value", day=None) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("On Monday , police {arrested} a man .", "2024-03-04"),
        ("Police {said} that they arrested a man on Monday .", None),
        ("Three died on Monday when the dam {burst} .", "2024-03-04"),
        ("A bus crashed on Monday , {killing} twelve people .", "2024-03-04"),
        ("The {earthquake} struck on Monday .", "2024-03-04"),
        ("Monday 's {attack} shocked the town .", "2024-03-04"),
        ("He died on Monday after he {fell} from a roof .", None),
        ("He has been {held} since Monday .", None),
        ("He {left} two days after Monday .", None),
    ],
)
def test_an_event_has_the_time_of_its_own_clause(read, text, value):
    assert read(text, "value") == value


@pytest.mark.parametrize(
    ("text", "quantity"),
    [
        ("The blast killed 12 [people] .", 12),
        ("About 2,000 [residents] fled .", 2000),
        ("It sold 2.5 million [cars] .", 2_500_000),
        ("Twenty - five [miners] were rescued .", 25),
        ("At least a dozen [homes] burned .", 12),
        ("[Ten] died in the fire .", 10),
        ("It paid $ [2.1 billion] .", 2_100_000_000),
        ("Shares rose 2.5 [percent] .", 2.5),
        ("The death toll {rose} to 15 .", 15),
        ("Police made 47 {arrests} .", 47),
        ("Between 30 and 40 [people] fled .", None),
        ("Half a million [people] fled .", None),
        ("Hundreds of [people] fled .", None),
        ("Ann Lee , [32] , fled .", None),
        ("[Flight 602] landed .", None),
        ("He served three [years] .", None),
        ("The 2016 {elections} were close .", None),
        ("The [707] was a freighter .", None),
        ("No [one] fled .", None),
    ],
)
def test_a_quantity_is_one_plain_number(read, text, quantity):
    found = read(text, "quantity")
    assert (found, type(found)) == (quantity, type(quantity))


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Police {arrested} him .", "happened"),
        ("He managed to {escape} .", "happened"),
        ("He did not {leave} until noon .", "happened"),
        ("I would {like} to stay .", "happened"),
        ("When there was money , he would {drink} .", "happened"),
        ("He denied the {charges} .", "happened"),
        ("Police did not {arrest} him .", "negated"),
        ("Nobody has been {arrested} .", "negated"),
        ("Police made no {arrests} .", "negated"),
        ("He refused to {resign} .", "negated"),
        ("He left without {paying} .", "negated"),
        ("Guards prevented him from {leaving} .", "negated"),
        ("Police may {arrest} him .", "possible"),
        ("Police may not {arrest} him .", "possible"),
        ("He will be tried and {sentenced} .", "possible"),
        ("He plans to {resign} .", "possible"),
        ("If he {resigns} , the party falls .", "possible"),
        ("He is accused of {stealing} a car .", "possible"),
        ("They called for his {resignation} .", "possible"),
        ("Did he {resign} ?", "possible"),
        ("Tomorrow 's {final} is sold out .", "possible"),
    ],
)
def test_status(read, text, status):
    assert read(text, "status") == status


@pytest.mark.parametrize("text", ["1,2", "007", "3.4.5", "two three", "million million", "²", ""])
def test_what_is_no_number(text):
    assert read_number(text.split()) is None


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.integers(0, 6))
def test_a_past_weekday_lies_in_the_week_before(day, weekday):
    found = first_day(anchor(f"weekday {weekday} past", day))
    assert found.weekday() == weekday
    assert day - timedelta(6) <= found <= day


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(["week", "month", "year"]))
def test_this_period_holds_today(day, unit):
    period = anchor(f"shift 0 {unit}", day)
    assert holds(period, str(day)) if period else (unit, day.weekday()) == ("week", 6)


_ODD = """Monday frıday ſunday May March Sept. last next this year week days ago today 5 31st 2019
    ٢٠١٩ 0 - / , " $ % million hundred one twenty dozen death toll rose to not no will from stop and
    ?""".split()


@settings(max_examples=60)
@given(st.lists(st.sampled_from(_ODD), min_size=1, max_size=9), st.dates())
def test_any_word_of_any_sentence_can_be_read(spacy_pipeline, words, day):
    [annotation] = annotate([marked(" ".join(words))], spacy_pipeline)
    mentions = [
        AnnotatedMention(kind=kind, sentence=0, words=[n], head=n)
        for n in range(len(words))
        for kind in ("event", "entity")
    ]
    values = [stated.fields(day)["value"] for stated in read_sentence(annotation, 0, mentions)]
    assert all(holds(value, value) and first_day(value) for value in filter(None, values))
