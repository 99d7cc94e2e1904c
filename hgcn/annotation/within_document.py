"""E⁰: a document's entity mentions, clustered by rules that favour precision."""

from dataclasses import dataclass

from hgcn.annotation.records import PlacedMention, Tree

_SINGULAR_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
}
_NAMED_AGENTS = frozenset({"PERSON", "ORG"})


@dataclass(frozen=True)
class _Entity:
    index: int
    mention: PlacedMention
    tree: Tree

    @property
    def words(self) -> tuple[str, ...]:
        words = (self.tree.words[word].lower() for word in self.mention.words)
        return tuple(word for word in words if word != "the" and any(map(str.isalnum, word)))

    @property
    def tag(self) -> str:
        return self.tree.tags[self.mention.head]

    @property
    def name_type(self) -> str:
        return self.tree.name_types[self.mention.head]

    @property
    def relation(self) -> str:
        return self.tree.relations[self.mention.head]

    @property
    def modifiers(self) -> set[str]:
        words = self.tree.children(self.mention.head, "det", "amod", "compound", "nummod", "poss")
        return {self.tree.lemmas[word] for word in words} - {"the"}

    @property
    def is_person(self) -> bool:
        return self.name_type == "PERSON" and self.tag == "NNP"

    @property
    def gender(self) -> str | None:
        return _SINGULAR_PRONOUNS.get(" ".join(self.words))


def cluster_within_document(mentions: list[PlacedMention], trees: dict[int, Tree]) -> list[int]:
    """For each mention, the index of the first one in its cluster. Events stay alone."""
    entities = [
        _Entity(index, mention, trees[mention.sentence])
        for index, mention in enumerate(mentions)
        if mention.kind == "entity"
    ]
    entities.sort(key=lambda entity: (entity.mention.sentence, entity.mention.words))
    clusters = list(range(len(mentions)))
    for position, entity in enumerate(entities):
        for earlier in _antecedents(entity, entities[:position]):
            keep, drop = sorted((clusters[earlier.index], clusters[entity.index]))
            clusters = [keep if cluster == drop else cluster for cluster in clusters]
    return clusters


def _antecedents(entity: _Entity, before: list[_Entity]) -> list[_Entity]:
    if entity.gender:
        return _pronoun_antecedent(entity, before)
    return [
        earlier
        for earlier in before
        if _same_words(earlier, entity)
        or _same_name(earlier, entity)
        or _apposition(earlier, entity)
    ]


def _same_words(first: _Entity, second: _Entity) -> bool:
    """The same name, or the same noun with nothing new said of it."""
    if first.words != second.words or not second.tag.startswith(("NN", "CD")):
        return False
    return second.tag.startswith("NNP") or second.modifiers <= first.modifiers


def _same_name(first: _Entity, second: _Entity) -> bool:
    """A full name and its short form: "Conan O'Brien" and "O'Brien"."""
    short, long = sorted((first.words, second.words), key=len)
    return (
        bool(short)
        and {first.tag, second.tag} == {"NNP"}
        and bool({first.name_type, second.name_type} & _NAMED_AGENTS)
        and long[-len(short) :] == short
    )


def _apposition(first: _Entity, second: _Entity) -> bool:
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


def _pronoun_antecedent(pronoun: _Entity, before: list[_Entity]) -> list[_Entity]:
    """The sentence's earlier pronoun of the same gender, or else its one named subject."""
    nearby = [entity for entity in before if entity.mention.sentence == pronoun.mention.sentence]
    if same_gender := [entity for entity in nearby if entity.gender == pronoun.gender]:
        return same_gender[-1:]
    people = [entity for entity in nearby if entity.is_person]
    is_subject = len(people) == 1 and people[0].relation in ("nsubj", "nsubjpass")
    # A plain object is someone other than the subject: "Obama chose him".
    return people if is_subject and pronoun.words != ("him",) else []
