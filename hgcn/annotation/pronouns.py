"""Whom a pronoun stands for. The encoder reads one sentence at a time, so it cannot look back."""

from collections.abc import Mapping

from hgcn.annotation.entity import Entity
from hgcn.annotation.lexicon import word_set
from hgcn.annotation.people import GENDER, PERSON_NOUNS

Clusters = Mapping[int, list[Entity]]  # the members so far of each mention's cluster
_FIRST_PERSON = word_set("i me my mine myself")
_PLURAL = word_set("they their themselves")
_NEUTER = word_set("it its itself")
_SAYING = word_set("say tell add write explain recall insist tweet admit declare ask")


def antecedent_in_sentence(pronoun: Entity, before: list[Entity]) -> list[Entity]:
    """The sentence's earlier pronoun of the same gender, or else its one named subject."""
    if same_gender := [entity for entity in before if entity.gender == pronoun.gender]:
        return same_gender[-1:]
    people = [entity for entity in before if entity.is_person]
    # A plain object is someone other than the subject: "Obama chose him".
    is_clear = len(people) == 1 and people[0].is_subject and pronoun.words != ("him",)
    return people if is_clear else []


def antecedent_in_document(
    entity: Entity, nearby: list[Entity], clusters: Clusters
) -> list[Entity]:
    """`nearby` is in order, and runs to the end of the sentence of `entity`."""
    word, before = " ".join(entity.words), nearby[: nearby.index(entity)]
    if entity.gender:
        people = [e for e in before if _may_be(e, entity, clusters)]
        best = max(reversed(people), key=_salience, default=None)
        # Among the nouns of the pronoun's own sentence, the encoder chooses better.
        is_rule = best and (best.gender or best.mention.sentence < entity.mention.sentence)
        return [best] if best and is_rule else []
    if word in _FIRST_PERSON:
        return _speaker(entity, nearby)
    subjects = [e for e in before if e.is_subject and e.mention.sentence == entity.mention.sentence]
    if word in _PLURAL:
        return [e for e in subjects[-1:] if e.tag in ("NNS", "NNPS") or e.words == ("they",)]
    if word in _NEUTER and (word != "it" or entity.is_subject):
        return [e for e in subjects[-1:] if e.ner_tag == "ORG" and _is_under(entity, e)]
    return []


def _may_be(candidate: Entity, pronoun: Entity, clusters: Clusters) -> bool:
    genders = {_gender(member) for member in clusters[candidate.index]} - {None}
    return (
        _is_one_person(candidate)
        and (not genders or pronoun.gender in genders)
        and not _shares_a_verb(candidate, pronoun)
    )


def _is_one_person(entity: Entity) -> bool:
    noun = entity.tree.words[entity.mention.head].lower()
    return entity.is_person or bool(entity.gender) or noun in PERSON_NOUNS


def _gender(entity: Entity) -> str | None:
    if not entity.is_person:
        return entity.gender or GENDER.get(entity.tree.words[entity.mention.head].lower())
    # A title or a first name may stand outside the mention. The surname says nothing.
    words = [
        entity.tree.words[w].lower() for w in entity.tree.children(entity.mention.head, "compound")
    ]
    return next((GENDER[word] for word in words if word in GENDER), None)


def _shares_a_verb(subject: Entity, pronoun: Entity) -> bool:
    parents = pronoun.tree.parents
    return (
        subject.mention.sentence == pronoun.mention.sentence
        and pronoun.relation in ("dobj", "dative")
        and not pronoun.words[0].endswith("self")
        and parents[subject.mention.head] == parents[pronoun.mention.head]
    )


def _salience(entity: Entity) -> float:
    """Recent mentions stand out, and so do subjects and what a pronoun already stands for."""
    tree, head = entity.tree, entity.mention.head
    is_main = entity.is_subject and len(tree.path_to_root(head)) == 2
    return (
        entity.mention.sentence
        + 0.8 * entity.is_subject
        + 0.4 * is_main
        + 0.7 * bool(entity.gender)
    )


def _speaker(pronoun: Entity, nearby: list[Entity]) -> list[Entity]:
    """Who says this sentence, or the last one if the quotation runs on."""
    for sentence in (pronoun.mention.sentence, pronoun.mention.sentence - 1):
        here = [e for e in nearby if e.mention.sentence == sentence and e is not pronoun]
        for entity in here:
            verb = entity.tree.lemmas[entity.tree.parents[entity.mention.head]]
            if entity.is_subject and verb in _SAYING and _is_one_person(entity):
                return [entity]
        if earlier := [e for e in here if " ".join(e.words) in _FIRST_PERSON]:
            return earlier[:1]
    return []


def _is_under(pronoun: Entity, subject: Entity) -> bool:
    return subject.tree.parents[subject.mention.head] in pronoun.tree.path_to_root(
        pronoun.mention.head
    )
