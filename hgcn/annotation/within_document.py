"""E⁰: a document's entity mentions, clustered by rules that favour precision."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from hgcn.annotation.pronouns import PRONOUN_GENDER
from hgcn.records.annotation import AnnotatedMention, Tree

_NAMED_AGENTS = frozenset({"PERSON", "ORG"})


@dataclass(frozen=True)
class Entity:
    """An entity mention, seen through its sentence's tree."""

    index: int
    mention: AnnotatedMention
    tree: Tree

    @cached_property
    def words(self) -> tuple[str, ...]:
        words = (self.tree.words[word].lower() for word in self.mention.words)
        return tuple(word for word in words if word != "the" and any(map(str.isalnum, word)))

    @property
    def tag(self) -> str:
        return self.tree.tags[self.mention.head]

    @property
    def ner_tag(self) -> str:
        return self.tree.ner_tags[self.mention.head]

    @property
    def relation(self) -> str:
        return self.tree.relations[self.mention.head]

    @property
    def modifiers(self) -> set[str]:
        words = self.tree.children(self.mention.head, "det", "amod", "compound", "nummod", "poss")
        return {self.tree.lemmas[word] for word in words} - {"the"}

    @property
    def is_person(self) -> bool:
        return self.ner_tag == "PERSON" and self.tag == "NNP"

    @property
    def gender(self) -> str | None:
        return PRONOUN_GENDER.get(" ".join(self.words))

    @property
    def is_subject(self) -> bool:
        return self.relation in ("nsubj", "nsubjpass")


def cluster_within_document(
    mentions: list[AnnotatedMention], trees: dict[int, Tree], *, link_pronouns: bool
) -> list[int]:
    """For each mention, the index of the first one in its cluster. Events stay alone."""
    entities = [
        Entity(index, mention, trees[mention.sentence])
        for index, mention in enumerate(mentions)
        if mention.kind == "entity"
    ]
    entities.sort(key=lambda entity: (entity.mention.sentence, entity.mention.words))
    in_sentence: dict[int, list[Entity]] = defaultdict(list)
    clusters = {entity.index: [entity] for entity in entities}
    ending_in: dict[tuple[str, ...], list[Entity]] = defaultdict(list)
    for entity in entities:
        before = in_sentence[entity.mention.sentence]
        if entity.gender:
            found = _antecedent(entity, before) if link_pronouns else []
        else:
            alike = ending_in[entity.words[-1:]]
            found = [e for e in alike if _same_words(e, entity) or _same_name(e, entity)]
            found += [earlier for earlier in before if _apposition(earlier, entity)]
        before.append(entity)
        ending_in[entity.words[-1:]].append(entity)
        for other in found:
            if (kept := clusters[other.index]) is not (joining := clusters[entity.index]):
                kept += joining
                clusters |= {member.index: kept for member in joining}
    return [
        min(member.index for member in clusters[index]) if index in clusters else index
        for index in range(len(mentions))
    ]


def _same_words(first: Entity, second: Entity) -> bool:
    """The same name, or the same noun with nothing new said of it."""
    if first.words != second.words or not second.tag.startswith(("NN", "CD")):
        return False
    return second.tag.startswith("NNP") or second.modifiers <= first.modifiers


def _same_name(first: Entity, second: Entity) -> bool:
    """A full name and its short form: "Conan O'Brien" and "O'Brien"."""
    short, long = sorted((first.words, second.words), key=len)
    return (
        bool(short)
        and {first.tag, second.tag} == {"NNP"}
        and bool({first.ner_tag, second.ner_tag} & _NAMED_AGENTS)
        and long[-len(short) :] == short
    )


def _apposition(first: Entity, second: Entity) -> bool:
    """A person and the description beside them, or a noun and its relative pronoun."""
    if first.mention.sentence != second.mention.sentence:
        return False
    tree, left, right = first.tree, first.mention.head, second.mention.head
    if second.tag in ("WP", "WDT", "WP$"):
        clauses = (word for word in tree.path_to_root(right) if tree.relations[word] == "relcl")
        return next((tree.parents[clause] for clause in clauses), None) == left
    if not (first.is_person or second.is_person):
        return False
    is_apposed = tree.parents[right] == left and tree.relations[right] == "appos"
    is_title = first.tag == "NN" and first.relation in ("compound", "nmod")
    is_title &= first.mention.words[-1] + 1 == second.mention.words[0]
    return {first.tag, second.tag} == {"NN", "NNP"} and (is_apposed or is_title)


def _antecedent(pronoun: Entity, before: list[Entity]) -> list[Entity]:
    """The sentence's earlier pronoun of the same gender, or else its one named subject."""
    if same_gender := [entity for entity in before if entity.gender == pronoun.gender]:
        return same_gender[-1:]
    people = [entity for entity in before if entity.is_person]
    # A plain object is someone other than the subject: "Obama chose him".
    is_clear = len(people) == 1 and people[0].is_subject and pronoun.words != ("him",)
    return people if is_clear else []
