"""Names, types, phrases and roles, from given clusters."""

import pytest

from hgcn.annotation.wording import Wording
from hgcn.inference.cluster_names import name_event
from tests.inference.support import assembled
from tests.support import marked


@pytest.fixture
def assemble(spacy_pipeline):
    return lambda text, *given, **options: assembled(
        marked(text), spacy_pipeline, *given, **options
    )


@pytest.mark.parametrize(
    ("text", "name", "entity_type"),
    [
        ("A [woman] fell .\nThe [woman] , [Ann Lee] , said [she] slipped .", "Ann Lee", "person"),
        ("[Mr. Obama] spoke .\n[Mr. Obama] left .\n[Barack Obama] ate .", "Barack Obama", "person"),
        ("Police held Mrs. [Adeyemi] , and [she] wept .", "Mrs. Adeyemi", "person"),
        (
            "The [RNC] met .\nThe [RNC] voted .\nHe left [the Republican National Committee] .",
            "Republican National Committee",
            "organisation",
        ),
        ("It rained [in Ohio] , and [it] is wet .", "Ohio", "place"),
        ("A lorry overturned near [Hexby] .", "Hexby", "place"),
        ("It rained [on Monday] .", "Monday", "time"),
        ("She sold an old [car] , as [it] was slow .", "old car", "other"),
    ],
)
def test_an_entity_has_one_name_and_type(assemble, text, name, entity_type):
    [cluster] = assemble(text, [0] * text.count("[")).entities
    assert cluster.name == name
    assert {mention.type for mention in cluster.mentions} == {entity_type}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("[Police] have {arrested} [John Brady] .", "Police arrested John Brady"),
        ("The [car] was {stolen} by a [gang] .", "car stolen by gang"),
        ("[Ann Lee] did not {resign} .", "Ann Lee did not resign"),
        ("[Ann Lee] {stepped} down .", "Ann Lee stepped down"),
        ("A [ferry] {sank} near [Lisbon] .", "ferry sank near Lisbon"),
        ("[Google] 's {purchase} of [YouTube] surprised us .", "Google's purchase of YouTube"),
        ("[Ann Lee] {said} that the roof leaks .", "Ann Lee said: that the roof leaks"),
    ],
)
def test_an_event_is_who_did_what_to_whom(assemble, text, name):
    [event] = assemble(text).events
    assert (event.name, event.mentions[0].type, event.mentions[0].phrase) == (name, None, None)


def test_a_pronoun_in_an_event_gives_way_to_its_name(assemble):
    [event] = assemble("[Ann Lee] came .\n[She] {sold} the [farm] .", [0, 0, 1, 2]).events
    assert event.name == "Ann Lee sold farm"


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("[Ann Lee] {spoke} after [John Brady] .", {("arg0", "Ann Lee")}),
        ("[Ann Lee] , [32] , {shot} [him] .", {("arg0", "Ann Lee"), ("arg1", "him")}),
        ("[Monday] {brought} [rain] .", {("time", "Monday"), ("arg1", "rain")}),
    ],
)
def test_a_filler_fits_its_role(assemble, text, roles):
    [event] = assemble(text).events
    assert {(filler.role, filler.text) for filler in event.mentions[0].roles} == roles


def test_phrases(assemble):
    [document] = assemble("The new [mayor] of [Kelby] , Ann Lee , sold [her] old [car] .").documents
    phrases = [document.text[slice(*mention.phrase)] for mention in document.mentions]
    assert phrases == ["The new mayor of Kelby", "Kelby", "her", "her old car"]


def test_unsure_mentions_stand_alone(assemble):
    text = "[Ann Lee] said [she] {sold} [her] farm , and [Lee] left ."
    result = assemble(text, [0, 0, 1, 0, 0], [0.9, 0.4, 1, 0.4, 0.5], min_confidence=0.5)
    mentions = result.documents[0].mentions
    assert [mention.cluster for mention in mentions] == ["e1", "e2", "v3", "e4", "e1"]
    assert [filler.cluster for filler in mentions[2].roles] == ["e2"]


def test_an_event_does_not_name_one_entity_twice():
    said = [("fired", Wording((1, "fired", 2), 3.0))]
    assert name_event(said, lambda _: "Ann Lee") == "fired Ann Lee"
    names = {1: "Ann Lee", 2: "Ann Lee", 3: "Bo Chan"}
    said.append(("fired", Wording((3, "fired", 2), 1.0)))
    assert name_event(said, names.get) == "Bo Chan fired Ann Lee"
