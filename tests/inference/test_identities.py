"""Each line is a story of its own, whose marked mentions are one cluster."""

import pytest

from hgcn.annotation.names import Profile
from hgcn.inference.identities import link_names
from tests.support import annotate, marked

CASES = {
    "a full name and its surname": [
        (0, "[Obama] flew to Berlin ."),
        (0, "President [Barack Obama] signed a bill ."),
        (0, "[Barack H. Obama] said that he was pleased ."),
        (1, "[Michelle Obama] wrote a book ."),
    ],
    "namesakes in different lines of work": [
        (0, "Professor [Michael Kowalski] gave a lecture ."),
        (1, "[Michael Kowalski] , a goalkeeper , saved a penalty ."),
        (0, "[Michael Kowalski] , a physicist , won a prize ."),
    ],
    "a common name needs evidence": [
        (0, "[John Smith] was arrested in Ohio ."),
        (1, "[John Smith] won a lottery in Wales ."),
        (0, "[John Smith] was freed in Ohio ."),
    ],
    "first names": [(0, "[Maria] left Ohio ."), (1, "[Maria] came to Spain .")],
    "towns of one name": [
        (0, "A storm hit [Paris] , Texas , on Monday ."),
        (1, "Workers marched in [Paris] on Friday ."),
        (1, "The games opened in [Paris] ."),
    ],
    "a list is no address": [
        (0, "He saw [France] , Spain and Italy ."),
        (0, "It rains in [France] ."),
    ],
    "initials that a story explains": [
        (0, "[General Motors Corp.] said that [GM] would close a plant ."),
        (0, "Shares of [GM] fell ."),
    ],
    "accents": [
        (0, "Senator [Inés Peñalver] opened a clinic in Murcia ."),
        (0, "Senator [Ines Penalver] was fined last week ."),
    ],
    "a defined acronym": [
        (0, "Regulators fined [Westmoor Electric Power] ( WEPo ) for a blackout ."),
        (0, "Shares of [WEPo] fell in Norway ."),
    ],
    "an acronym of two bodies": [
        (0, "She joined the [American Bar Association] ( ABA ) in Ohio ."),
        (1, "He joined the [Australian Bankers Association] ( ABA ) in Perth ."),
        (2, "A report by the [ABA] came out ."),
    ],
    "legal suffixes": [
        (0, "[Tarvel Limited] raised cement prices ."),
        (0, "[Tarvel Ltd.] opened a quarry in Devon ."),
    ],
    "a country's names": [(0, "He left the [U.S.] today ."), (0, "She saw the [United States] .")],
    "a nickname needs evidence": [
        (0, "[William Harker] resigned in Ohio ."),
        (0, "[Bill Harker] retired in Ohio ."),
        (1, "[Will Harker] won a race in Wales ."),
    ],
    "father and son": [
        (0, "[Robert Halvern] spoke in Ohio ."),
        (1, "[Robert Halvern Jr.] spoke in Ohio ."),
        (2, "[George W. Bush] spoke in Ohio ."),
        (3, "[George H. W. Bush] spoke in Ohio ."),
    ],
    "husband and wife": [(0, "[Mr. Adeyemi] left Ohio ."), (1, "[Mrs. Adeyemi] left Ohio .")],
    "a surname from elsewhere": [
        (0, "[Jay Nixon] visited Missouri ."),
        (1, "[Nixon] went to China ."),
    ],
    "bodies that every country has": [
        (0, "The [Supreme Court] ruled in India ."),
        (1, "The [Supreme Court] met in Canada ."),
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_identities(spacy_pipeline, case):
    expected, lines = zip(*CASES[case], strict=True)
    annotations = annotate(map(marked, lines), spacy_pipeline)
    profiles = [Profile.of([(a, mention) for mention in a.mentions]) for a in annotations]
    linked, numbers = link_names(dict(enumerate(profiles))), {}
    assert tuple(numbers.setdefault(linked[n], len(numbers)) for n in range(len(lines))) == expected


def test_one_president_in_2000_stories(spacy_pipeline):
    lines = ["President [Barack Obama] visited Ohio .", "[Obama] spoke .", "[Barack Obama] ate ."]
    annotations = annotate(map(marked, lines), spacy_pipeline)
    stories = (annotations[n % 3] for n in range(2000))
    profiles = {n: Profile.of([(a, a.mentions[0])]) for n, a in enumerate(stories)}
    assert len(set(link_names(profiles).values())) == 1


def _linked(lines, pipeline, stories):
    annotations = annotate(map(marked, lines), pipeline)
    profiles = {n: Profile.of([(a, a.mentions[0])]) for n, a in enumerate(annotations)}
    return list(map(link_names(profiles, dict(enumerate(stories))).get, profiles))


def test_one_story_has_one_john_smith(spacy_pipeline):
    lines = [f"[John Smith] was seen in {place} ." for place in ("Ohio", "Wales", "Peru")]
    assert _linked(lines, spacy_pipeline, "aab") == [0, 0, 2]


def test_a_surname_that_two_sisters_share_joins_neither(spacy_pipeline):
    lines = ["[Nadia Ferrow] won .", "[Lena Ferrow] lost .", "Ms [Ferrow] spoke ."]
    assert _linked(lines, spacy_pipeline, "aaa") == [0, 1, 2]
    assert _linked(lines, spacy_pipeline, "aba") == [0, 1, 0]
