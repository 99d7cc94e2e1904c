"""The times that a sentence states, and the events that they date.

A time is written here as an expression that `anchoring.py` can read once the document's date is
known. Durations, ages, habits and times relative to another event ("two days later") have none.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, chain
from typing import NamedTuple

from hgcn.annotation.facts import DAY, MONTH_OF, OCCURRING, WEEKDAYS, YEAR
from hgcn.annotation.lexicon import TIME_NOUNS, word_set
from hgcn.annotation.name_parts import is_headline
from hgcn.annotation.quantities import read_number
from hgcn.annotation.tenses import IMPLICATIVE, PLANNING, tense_of
from hgcn.records.annotation import ROOT, Annotation, Tree, head_word

_MONTHS = list(dict.fromkeys(MONTH_OF.values()))
_SHIFTS = {"last": -1, "this": 0, "next": 1}
_NEAR_DAYS = {"yesterday": -1, "last night": -1, "tomorrow": 1} | dict.fromkeys(
    ("today", "tonight", "this morning", "this afternoon", "this evening"), 0
)
_NAMES = "|".join(form for name in MONTH_OF for form in (name.title(), name.upper()))
_MONTH = rf"(?P<month>{_NAMES})(?: ?\.)?"
_DAY, _WEEKDAY = rf"(?P<day>{DAY.pattern})", rf"(?P<weekday>(?ai:{'|'.join(WEEKDAYS)}))"
_SHIFT = r"(?P<shift>(?ai:last|this|next))"
_OF_YEAR = rf"(?: (?:, |of )?(?:(?P<year>{YEAR.pattern})|{_SHIFT} (?P<unit>year)))?"
_ON_WEEKDAY = rf"(?:{_WEEKDAY} (?:, |\( )?)?"
# Where two overlap, the earlier in this list holds.
_FORMS = [
    re.compile(rf"(?<!\S)(?:{form})(?!\S)")
    for form in (
        rf"(?P<year>{YEAR.pattern}) ?- ?(?P<number>0[1-9]|1[0-2]) ?- ?{_DAY}",
        rf"{_ON_WEEKDAY}{_MONTH} (?:the )?{_DAY}{_OF_YEAR}",
        rf"{_ON_WEEKDAY}(?:the )?{_DAY} (?:of )?{_MONTH}{_OF_YEAR}",
        rf"{_SHIFT} {_MONTH}",
        rf"{_MONTH}{_OF_YEAR}",
        rf"{_WEEKDAY} (?:of )?{_SHIFT} (?P<unit>week)",
        rf"{_SHIFT} (?P<unit>week) (?:, )?on {_WEEKDAY}",
        rf"(?:{_SHIFT} )?{_WEEKDAY}",
        rf"(?P<near>(?ai:{'|'.join(_NEAR_DAYS)}))",
        rf"{_SHIFT} (?P<unit>year|month|week)",
        r"(?P<count>\S+) (?P<unit>year|month|week|day)s? ago",
        rf"(?P<year>{YEAR.pattern})",
    )
]
_CUES = word_set("today tonight yesterday tomorrow last this next ago") | {
    *WEEKDAYS,
    *MONTH_OF,
}
# "The last year", "every Monday" and "that Friday" are not counted from today.
_NOT_FROM_TODAY = word_set(
    """a an any each every following previous preceding same first second third fourth final one
    its his her their our my whose about around almost nearly over than some roughly approximately
    least half"""
)
_RANGE = word_set("- – — / to and or")
_SAYS_WHEN = word_set("on in at during of around about over throughout")
_PARTS = (TIME_NOUNS - {"march"}) | word_set(
    "end beginning start middle half a.m p.m am utc gmt o'clock mid"
)
_HOLDING = OCCURRING | word_set("hold take schedule set plan expect")
_ROUND = 100  # "900 years ago" names no year
_CONTEXT = 3  # sentences in which a year, or an open quotation, still holds


class Time(NamedTuple):
    words: range
    head: int
    expression: str


def find_times(annotation: Annotation, sentence: int) -> list[Time]:
    tree = annotation.trees[sentence]
    if not any(word.lower().rstrip(".") in _CUES or YEAR.match(word) for word in tree.words):
        return []
    line = " ".join(tree.words)
    starts = list(accumulate((len(word) + 1 for word in tree.words), initial=0))
    times, taken = [], set[int]()
    for match in (match for form in _FORMS for match in form.finditer(line)):
        words = range(bisect_right(starts, match.start()) - 1, bisect_right(starts, match.end()))
        if taken.isdisjoint(words):
            taken.update(words)
            head = head_word(tree, words)
            parts = {name: part.lower() for name, part in match.groupdict().items() if part}
            if _is_date(tree, words, head, parts) and (
                expression := _expression(annotation, sentence, head, parts)
            ):
                times.append(Time(words, head, expression))
    return times


def _is_date(tree: Tree, words: range, head: int, parts: dict[str, str]) -> bool:
    padded = ["", "", *tree.words, "", ""]
    before, after = padded[words.start + 1], padded[words.stop + 2]
    is_range = (before in _RANGE and padded[words.start][:1].isdigit()) or (
        after in _RANGE and padded[words.stop + 3][:1].isdigit()
    )
    last = words[-1]
    is_count = tree.relations[last] == "nummod" and tree.tags[tree.parents[last]] == "NNS"
    if is_count and tree.ner_tags[last] != "DATE":  # "in March 20 people died"
        return False
    if "year" in parts and len(parts) > 1:
        return not (is_range and tree.words[words.start].isdigit() and before != "to")
    if "year" in parts:
        is_clock = after.lower() in ("utc", "gmt", "hours", "local") or before == "at"
        is_dated = tree.ner_tags[head] == "DATE" or before.lower() == "in"
        return is_dated and not (is_clock or (is_range and {before, after} & set("-–/")))
    if "day" in parts:
        return not is_range
    if before.lower() in _NOT_FROM_TODAY or (
        before.lower() == "that" and tree.tags[words.start - 1] == "DT"
    ):
        return False
    if "unit" in parts or parts.get("near") == "last night":
        is_counted = "count" in parts and (before == "-" or read_number([before]) is not None)
        return not (before.lower() == "the" or after == "of" or is_counted)
    is_name = tree.ner_tags[head] not in ("DATE", "TIME", "")
    if "month" in parts:  # Theresa May, the March for Science
        return tree.ner_tags[head] == "DATE" and not is_range and not _in_name(tree, words)
    if "near" in parts:  # USA Today
        return tree.words[head].islower() or not (is_name or before.isalpha())
    is_other = before == "the" and after in ("before", "after", "of", "following", "prior")
    return not (is_other or _in_name(tree, words))


def _in_name(tree: Tree, words: range) -> bool:
    """As in "Black Friday" and "the Sunday Times", but not in "he met Obama Friday"."""
    if is_headline(tree):
        return False
    before, after = words.start - 1, words.stop
    if before >= 0 and tree.parents[before] in words and tree.tags[before] == "NNP":
        return tree.ner_tags[before] in ("DATE", "EVENT", "") or tree.ner_tags[words[0]] != "DATE"
    if before > 0 and tree.words[before - 1 : before + 1] == ["Mail", "on"]:
        return True
    return (
        tree.parents[words[-1]] == after
        and tree.tags[after].startswith("NNP")
        and tree.relations[words[-1]] == "compound"
    )


def _expression(
    annotation: Annotation, sentence: int, head: int, parts: dict[str, str]
) -> str | None:
    tree = annotation.trees[sentence]
    month = int(parts.get("number", 0))
    if "month" in parts:
        month = _MONTHS.index(MONTH_OF[parts["month"]]) + 1
    day = int(re.sub(r"\D", "", parts.get("day", "0")))
    shift = _SHIFTS.get(parts.get("shift", ""))
    if "year" in parts:
        return f"date {parts['year']} {month} {day}"
    if month and "unit" in parts:
        return f"year {shift} {month} {day}"
    is_close = "near" in parts or parts.get("unit") in ("day", "week")
    if is_close and _is_quoted(annotation, sentence, head):
        return None  # a quotation may be days older than the article
    if "near" in parts:
        return f"shift {_NEAR_DAYS[parts['near']]} day"
    if "count" in parts:
        count = 1 if parts["count"] == "a" else read_number([parts["count"]])
        is_exact = count and count % 1 == 0 and count < _ROUND
        return f"shift -{count:.0f} {parts['unit']}" if is_exact else None
    if not month and "weekday" not in parts:
        return f"shift {shift} {parts['unit']}"
    direction = parts["shift"] if shift else _direction(tree, head)
    if month:
        return f"month {month} {day} {direction} {_year_in_context(annotation, sentence, head)}"
    weekday = WEEKDAYS.index(parts["weekday"])
    return f"week {shift} {weekday}" if "unit" in parts else f"weekday {weekday} {direction}"


def _direction(tree: Tree, head: int) -> str:
    """A time that modifies a noun ("Monday's vote") need not share the tense of its clause."""
    above, preposition = _attachment(tree, head)
    if preposition == "since":
        return "past"
    tense = tense_of(tree, head)
    if above == ROOT or preposition in ("until", "till", "by", "before", "ahead"):
        return tense if tense == "future" else "unknown"
    if tree.tags[above].startswith("V") or tree.lemmas[above] in PLANNING:
        return tense
    governors = {tree.lemmas[word] for word in tree.path_to_root(above)[1:3]}
    if governors & {"ahead", "before", "for", "until"}:
        return "unknown"
    return "soon" if tense == "future" else "lately"


def _year_in_context(annotation: Annotation, sentence: int, head: int) -> int:
    """The last year to be named, which a history of events leaves understood. Or else 0."""
    earlier = annotation.sentences[max(sentence - _CONTEXT, 0) : sentence]
    before = [*chain(*earlier), *annotation.sentences[sentence][:head]]
    after = annotation.sentences[sentence][head : head + 8]  # "from May to July 2015"
    return next((int(word) for word in (*after, *before[::-1]) if YEAR.fullmatch(word)), 0)


def _is_quoted(annotation: Annotation, sentence: int, word: int) -> bool:
    for at in range(sentence, max(sentence - _CONTEXT, 0) - 1, -1):
        words, offsets = annotation.sentences[at], annotation.offsets.get(at)
        for n in reversed(range(word if at == sentence else len(words))):
            if words[n] == '"' and offsets:  # one that opens touches the next word
                touches = n + 1 < len(words) and offsets[n][1] == offsets[n + 1][0]
                return touches and (words[n + 1][0].isalnum() or words[n + 1] == "[")
            if words[n] in ("“", "``", "”", "''"):
                return words[n] in ("“", "``")
    return False


def _attachment(tree: Tree, word: int) -> tuple[int, str]:
    """What a time modifies, beyond "the night of" and the like, and by which preposition."""
    preposition = ""
    for above in tree.path_to_root(word)[1:]:
        if tree.tags[above] in ("IN", "TO") or tree.lemmas[above] == "ahead":
            if preposition in _SAYS_WHEN or not preposition:
                preposition = tree.lemmas[above]
        elif not (
            tree.lemmas[above] in _PARTS
            or tree.ner_tags[above] in ("DATE", "TIME")
            or tree.tags[above] in ("RB", "RBR", "CD")
        ):
            return above, preposition
    return ROOT, preposition


def event_times(tree: Tree, times: list[Time], events: set[int]) -> dict[int, str]:
    """The expression for each of the head words `events` that the sentence dates."""
    own: dict[int, str] = {}
    # The longer of two is mostly the finer.
    for time in sorted(times, key=lambda time: -len(time.words)):
        if (word := _dated_word(tree, time, events)) is not None:
            own.setdefault(word, time.expression)
    dated = dict(own)
    for word, expression in own.items():
        for other in _at_the_same_time(tree, word):
            dated.setdefault(other, expression)
    return dated


def _dated_word(tree: Tree, time: Time, events: set[int]) -> int | None:
    above, preposition = _attachment(tree, time.head)
    if above == ROOT or tree.relations[time.head] == "conj":
        return None
    if preposition == "for" and tree.lemmas[above] in PLANNING:
        return next(iter(tree.children(above, "nsubjpass")), tree.parents[above])
    if preposition and preposition not in _SAYS_WHEN:
        return None
    if tree.relations[time.head] in ("nsubj", "nsubjpass", "attr") and not preposition:
        return None
    if above in events or not tree.tags[above].startswith("N"):
        return above
    # The parser often hangs a day on the last noun: "arrested a man in Paris on Monday".
    if preposition in ("on", "in", "") and time.head > above:
        for word in tree.path_to_root(above):
            if word in events or tree.tags[word].startswith("V"):
                return word if word < above else None
    return None


def _at_the_same_time(tree: Tree, word: int) -> Iterator[int]:
    if tree.lemmas[word] in _HOLDING:
        yield from tree.children(word, "nsubj", "nsubjpass")
    if tree.relations[word] == "nsubj" and tree.lemmas[tree.parents[word]] in OCCURRING:
        yield tree.parents[word]
    if tree.relations[word] == "conj" and word - tree.parents[word] <= 2:
        yield tree.parents[word]  # "shot and killed on Monday"
    for clause in tree.children(word, "conj", "advcl", "xcomp"):
        if _is_simultaneous(tree, clause):
            yield clause
            joined = tree.children(clause, "conj")
            yield from (other for other in joined if _is_simultaneous(tree, other))


def _is_simultaneous(tree: Tree, clause: int) -> bool:
    """Whether a clause has the time of the word above it."""
    above, relation = tree.parents[clause], tree.relations[clause]
    markers = {tree.lemmas[w] for w in tree.children(clause, "mark", "advmod", "aux", "prep")}
    if relation == "conj":
        has_own = tree.children(
            clause, "nsubj", "nsubjpass", "aux", "auxpass", "npadvmod", "advmod"
        )
        return tree.tags[clause].startswith("V") and not (
            has_own or markers & {"in", "on", "after"}
        )
    if "to" in markers and tree.tags[clause] == "VB":
        return tree.lemmas[above] in IMPLICATIVE and relation == "xcomp"
    is_bare = tree.tags[clause] == "VBG" and not tree.children(clause, "mark", "aux")
    return "when" in markers or (is_bare and clause > above)  # "when it burst", "killing three"
