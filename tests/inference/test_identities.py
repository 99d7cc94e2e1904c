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
