"""What is known of one mention, by name. `pair_features` turns each into features of pairs."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from hgcn.annotation.lexicon import word_set
from hgcn.records.annotation import ROLES, AnnotatedMention, Annotation, Role, Tree
from hgcn.records.document import Kind

_OTHER_CLAUSES = ("conj", "ccomp", "advcl", "parataxis", "punct")
_NOT_NAMES = ("", "DATE", "TIME")
_REPORTING = word_set("say tell add report announce confirm write ask accord state claim note")


class MentionInContext(NamedTuple):
    annotation: Annotation
    number: int
    first_row: int  # its document's, among the batch's word vectors
    neighbours: list[AnnotatedMention]  # the others of its sentence
    linked: list[tuple[Role, AnnotatedMention]]  # the mentions of the other kind that it is tied to

    @property
    def mention(self) -> AnnotatedMention:
        return self.annotation.mentions[self.number]

    @property
    def tree(self) -> Tree:
        return self.annotation.trees[self.mention.sentence]

    @property
    def spelling(self) -> str:
        return f" {' '.join(self.tree.words[word].lower() for word in self.mention.words)} "

    @property
    def head(self) -> str:
        return self.tree.words[self.mention.head].lower()

    @property
    def tag(self) -> str:
        return self.tree.tags[self.mention.head]

    @property
    def relation(self) -> str:
        return self.tree.relations[self.mention.head]

    @property
    def ner_tag(self) -> str:
        return self.tree.ner_tags[self.mention.head]

    def dependents(self, *relations: str) -> set[str]:
        return {self.tree.lemmas[w] for w in self.tree.children(self.mention.head, *relations)}

    def fillers(self, role: Role) -> list[int]:
        return [self.annotation.head_row(other) for own, other in self.linked if own == role]

    def nearby(self, kind: Kind) -> list[int]:
        return [self.annotation.head_row(m) for m in self.neighbours if m.kind == kind]


def _fills(role: Role) -> Callable[[MentionInContext], list[Hashable]]:
    """Whether both fill a role tells "their arguments differ" from "one is not stated"."""
    return lambda m: [role] * any(role == own for own, _ in m.linked)


def _dependents(tree: Tree, word: int, depth: int = 3) -> list[int]:
    children = [c for c in tree.children(word) if depth and tree.relations[c] not in _OTHER_CLAUSES]
    return children + [below for c in children for below in _dependents(tree, c, depth - 1)]


def _named(tree: Tree, words: Iterable[int], *tags: str) -> set[str]:
    """The proper nouns among `words`; only those with one of the NER `tags`, if any is given."""
    named = (
        w for w in words if tree.tags[w].startswith("NNP") and tree.ner_tags[w] not in _NOT_NAMES
    )
    return {tree.words[w].lower() for w in named if not tags or tree.ner_tags[w] in tags}


def _tagged(tree: Tree, words: Iterable[int], tag: str) -> set[str]:
    return {tree.lemmas[word] for word in words if tree.tags[word] == tag}


def _dates(tree: Tree) -> set[str]:
    dated = [word for word, tag in enumerate(tree.ner_tags) if tag == "DATE"]
    return _tagged(tree, dated, "NNP") | _tagged(tree, dated, "CD")


def _phrase(m: MentionInContext) -> list[int]:
    return [*m.mention.words, *_dependents(m.tree, m.mention.head)]


def _is_one_of(words: str) -> Callable[[MentionInContext], bool]:
    chosen = word_set(words)
    return lambda m: m.head in chosen


# Rows of the document's word vectors. A pair has the cosine of their means.
POOLED: dict[str, Callable[[MentionInContext], list[int]]] = {
    "span": lambda m: m.annotation.span_rows(m.mention),
    "head": lambda m: [m.annotation.head_row(m.mention)],
    "nearby events": lambda m: m.nearby("event"),
    "nearby entities": lambda m: m.nearby("entity"),
    "subject": lambda m: m.fillers("arg0"),
    "object": lambda m: m.fillers("arg1"),
}
# A pair has the cosine of the items' counts.
COUNTED: dict[str, Callable[[MentionInContext], Sequence[Hashable]]] = {
    "head lemma": lambda m: [m.tree.lemmas[m.mention.head]],
    "lemmas": lambda m: [m.tree.lemmas[word] for word in m.mention.words],
    "trigrams": lambda m: list(zip(*(m.spelling[n:] for n in range(3)), strict=False)),
    "same string": lambda m: [m.spelling],
    "same tag": lambda m: [m.tag],
    "same document": lambda m: [m.first_row],
    "same sentence": lambda m: [(m.first_row, m.mention.sentence)],
    "same parent": lambda m: [(m.first_row, m.mention.sentence, m.tree.parents[m.mention.head])],
    "same initial cluster": lambda m: [(m.first_row, m.annotation.initial_clusters[m.number])],
    "nested": lambda m: [(m.first_row, m.mention.sentence, word) for word in m.mention.words],
    **{f"both have {role}": _fills(role) for role in ROLES},
}
# A pair has the cosine of the texts' TF-IDF.
WEIGHED: dict[str, Callable[[MentionInContext], str]] = {
    "mention tfidf": lambda m: m.spelling,
    "dependents tfidf": lambda m: " ".join(
        m.tree.lemmas[word] for word in _dependents(m.tree, m.mention.head)
    ),
    "sentence tfidf": lambda m: " ".join(m.tree.words),
    "document tfidf": lambda m: m.annotation.text,
}
# Values that may go unstated. A pair has their overlap, and whether both state some and share none.
STATED: dict[str, Callable[[MentionInContext], set[str]]] = {
    "names": lambda m: _named(m.tree, _phrase(m)),
    "numbers": lambda m: _tagged(m.tree, _phrase(m), "CD"),
    "modifiers": lambda m: m.dependents("amod", "compound", "poss", "nummod"),
    "sentence's people": lambda m: _named(m.tree, range(len(m.tree.words)), "PERSON"),
    "sentence's places": lambda m: _named(m.tree, range(len(m.tree.words)), "GPE", "LOC", "FAC"),
    "sentence's firms": lambda m: _named(m.tree, range(len(m.tree.words)), "ORG"),
    "sentence's numbers": lambda m: _tagged(m.tree, range(len(m.tree.words)), "CD"),
    "sentence's dates": lambda m: _dates(m.tree),
}
# A pair has whether both are so, how many are, and in one document which of them is.
TRAITS: dict[str, Callable[[MentionInContext], bool]] = {
    "he or she": _is_one_of("he him his himself she her hers herself"),
    "I": _is_one_of("i me my mine myself"),
    "we or you": _is_one_of("we us our ours ourselves you your yours yourself"),
    "it": _is_one_of("it its itself this that"),
    "they": _is_one_of("they them their theirs themselves"),
    "relative": lambda m: m.tag.startswith("W"),
    "reflexive": lambda m: m.head.endswith(("self", "selves")),
    "proper": lambda m: m.tag.startswith("NNP"),
    "plural": lambda m: m.tag in ("NNS", "NNPS"),
    "verb": lambda m: m.tag.startswith("V"),
    "definite": lambda m: not m.dependents("det").isdisjoint(("the", "this", "that", "these")),
    "indefinite": lambda m: not m.dependents("det").isdisjoint(("a", "an", "another", "some")),
    "person": lambda m: m.ner_tag == "PERSON",
    "organisation": lambda m: m.ner_tag == "ORG",
    "place": lambda m: m.ner_tag in ("GPE", "LOC", "FAC"),
    "time": lambda m: m.ner_tag in ("DATE", "TIME"),
    "subject": lambda m: m.relation.startswith("nsubj"),
    "object": lambda m: m.relation in ("dobj", "dative"),
    "possessor": lambda m: m.relation == "poss",
    "apposed": lambda m: m.relation in ("appos", "attr", "compound"),
    "reporting": lambda m: m.tree.lemmas[m.mention.head] in _REPORTING,
    "quoted": lambda m: m.tree.words[: m.mention.head].count('"') % 2 == 1,
    "in the lead": lambda m: m.mention.sentence < 3,
}
