"""What is known of one mention, by name. `pair_features` turns each into features of pairs."""

from collections.abc import Callable, Hashable, Sequence

from hgcn.annotation import pronouns
from hgcn.annotation.lexicon import word_set
from hgcn.records.annotation import ROLES, AnnotatedMention, Annotation, Role, Tree, once_per_tree
from hgcn.records.document import Kind

LEAD_SENTENCES = 3
_OTHER_CLAUSES = ("conj", "ccomp", "advcl", "parataxis", "punct")
_REPORTING = word_set("say tell add report announce confirm write ask accord state claim note")
_DEFINITE, _INDEFINITE = word_set("the this that these"), word_set("a an another some")


class MentionInContext:
    def __init__(
        self,
        annotation: Annotation,
        number: int,
        *,
        first_row: int,  # its document's, among the batch's word vectors
        in_sentence: list[AnnotatedMention],
        linked: list[tuple[Role, AnnotatedMention]],  # the mentions of the other kind tied to it
    ) -> None:
        self.annotation, self.number, self.first_row = annotation, number, first_row
        self.mention = mention = annotation.mentions[number]
        self.tree = tree = annotation.trees[mention.sentence]
        self.sentence = first_row + annotation.first_rows[mention.sentence]  # its first row
        self.row = self.sentence + mention.head
        self.spelling = f" {' '.join([tree.words[word] for word in mention.words]).lower()} "
        self.lemma, self.tag = tree.lemmas[mention.head], tree.tags[mention.head]
        self.relation, self.ner_tag = tree.relations[mention.head], tree.ner_tags[mention.head]
        self.pronoun = pronouns.as_pronoun(tree.words[mention.head], self.tag)
        self.determiners = [tree.lemmas[word] for word in tree.children(mention.head, "det")]
        self._in_sentence, self._linked = in_sentence, linked
        self.roles = [role for role, _ in linked]

    def fillers(self, role: Role) -> list[int]:
        return [self.sentence + other.head for own, other in self._linked if own == role]

    def nearby(self, kind: Kind) -> list[int]:
        own, first = self.mention, self.sentence
        return [first + m.head for m in self._in_sentence if m.kind == kind and m is not own]


def _fills(role: Role) -> Callable[[MentionInContext], Hashable]:
    """Whether both fill a role tells "their arguments differ" from "one is not stated"."""
    return lambda m: True if role in m.roles else m


def _dependents(tree: Tree, word: int, depth: int = 3) -> list[int]:
    children = [c for c in tree.children(word) if tree.relations[c] not in _OTHER_CLAUSES]
    below = children if depth > 1 else ()
    return children + [each for child in below for each in _dependents(tree, child, depth - 1)]


@once_per_tree
def _text(tree: Tree) -> str:
    return " ".join(tree.words)


# Rows of the batch's word vectors. A pair has the cosine of their means.
POOLED: dict[str, Callable[[MentionInContext], list[int]]] = {
    "span": lambda m: [m.sentence + word for word in m.mention.weighted_words],
    "head": lambda m: [m.row],
    "nearby events": lambda m: m.nearby("event"),
    "nearby entities": lambda m: m.nearby("entity"),
    "subject": lambda m: m.fillers("arg0"),
    "object": lambda m: m.fillers("arg1"),
}
# A pair has whether the two are equal.
MATCHED: dict[str, Callable[[MentionInContext], Hashable]] = {
    "head lemma": lambda m: m.lemma,
    "same string": lambda m: m.spelling,
    "same tag": lambda m: m.tag,
    "same document": lambda m: m.first_row,
    "same sentence": lambda m: m.sentence,
    "same parent": lambda m: (m.sentence, m.tree.parents[m.mention.head]),
    "same initial cluster": lambda m: (m.first_row, m.annotation.initial_clusters[m.number]),
    **{f"both have {role}": _fills(role) for role in ROLES},
}
# A pair has the cosine of the items' counts.
COUNTED: dict[str, Callable[[MentionInContext], Sequence[Hashable]]] = {
    "lemmas": lambda m: [m.tree.lemmas[word] for word in m.mention.words],
    "trigrams": lambda m: [m.spelling[at : at + 3] for at in range(len(m.spelling) - 2)],
    "nested": lambda m: [m.sentence + word for word in m.mention.words],
}
# A pair has the cosine of the texts' TF-IDF.
WEIGHED: dict[str, Callable[[MentionInContext], str]] = {
    "mention tfidf": lambda m: m.spelling,
    "dependents tfidf": lambda m: " ".join(
        [m.tree.lemmas[word] for word in _dependents(m.tree, m.mention.head)]
    ),
    "sentence tfidf": lambda m: _text(m.tree),
    "document tfidf": lambda m: m.annotation.text,
}
# A pair has whether both are so, how many are, and in one document which of them is.
TRAITS: dict[str, Callable[[MentionInContext], bool]] = {
    "he or she": lambda m: m.pronoun in pronouns.PRONOUN_GENDER,
    "I": lambda m: m.pronoun in pronouns.I,
    "we or you": lambda m: m.pronoun in pronouns.WE or m.pronoun in pronouns.YOU,
    "it": lambda m: m.pronoun in pronouns.IT,
    "they": lambda m: m.pronoun in pronouns.THEY,
    "relative": lambda m: m.tag.startswith("W"),
    "reflexive": lambda m: m.pronoun.endswith(("self", "selves")),
    "proper": lambda m: m.tag.startswith("NNP"),
    "plural": lambda m: m.tag in ("NNS", "NNPS"),
    "verb": lambda m: m.tag.startswith("V"),
    "definite": lambda m: not _DEFINITE.isdisjoint(m.determiners),
    "indefinite": lambda m: not _INDEFINITE.isdisjoint(m.determiners),
    "person": lambda m: m.ner_tag == "PERSON",
    "organisation": lambda m: m.ner_tag == "ORG",
    "place": lambda m: m.ner_tag in ("GPE", "LOC", "FAC"),
    "time": lambda m: m.ner_tag in ("DATE", "TIME"),
    "subject": lambda m: m.relation.startswith("nsubj"),
    "object": lambda m: m.relation in ("dobj", "dative"),
    "possessor": lambda m: m.relation == "poss",
    "apposed": lambda m: m.relation in ("appos", "attr", "compound"),
    "reporting": lambda m: m.lemma in _REPORTING,
    "quoted": lambda m: m.tree.words[: m.mention.head].count('"') % 2 == 1,
    "in the lead": lambda m: m.mention.sentence < LEAD_SENTENCES,
}
