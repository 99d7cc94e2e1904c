"""What annotation yields. Reading it needs no spaCy, and it holds no label or document name."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from itertools import accumulate
from typing import Any, Literal, NamedTuple, cast, get_args

from pydantic import BaseModel, ConfigDict, Field

from hgcn.records.document import Kind, Span

Role = Literal["arg0", "arg1", "location", "time"]
ROLES: tuple[Role, ...] = get_args(Role)
ROOT = -1
_FUNCTION_TAGS = frozenset({"DT", "IN", "TO", "RP", "CC", "POS", "HYPH", "MD"})


class Tree(BaseModel):
    """One sentence's parse, a list entry for each word, in spaCy's English label sets."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    words: list[str]
    lemmas: list[str]
    tags: list[str]
    ner_tags: list[str] = Field(alias="name_types")
    relations: list[str]
    parents: list[int]

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.words]
        for word, parent in enumerate(self.parents):
            if parent != ROOT:
                children[parent].append(word)
        return children

    @cached_property
    def answers(self) -> dict[Hashable, Any]:
        """Those of the functions that are `once_per_tree`."""
        return {}

    def children(self, word: int, *relations: str) -> list[int]:
        """The dependents of `word`; only those with one of `relations`, if any is given."""
        if not (relations and (children := self._children[word])):
            return self._children[word].copy()
        return [child for child in children if self.relations[child] in relations]

    def path_to_root(self, word: int) -> list[int]:
        path = [word]
        while self.parents[path[-1]] != ROOT:
            path.append(self.parents[path[-1]])
        return path


def once_per_tree[OfTree: Callable[..., Any]](function: OfTree) -> OfTree:
    """For what several steps ask of a sentence. They share the answer, and must not change it."""

    @wraps(function)
    def remembered(tree: Tree, *arguments: Hashable) -> Any:
        answers, key = tree.answers, (function.__qualname__, arguments)
        if key not in answers:
            answers[key] = function(tree, *arguments)
        return answers[key]

    return cast(OfTree, remembered)


class TokenSpan(NamedTuple):
    """Where a mention is: a sentence of its document, and words of that sentence."""

    kind: Kind
    sentence: int
    words: list[int]


@dataclass(frozen=True)
class Segments:
    """A document as sentences and words."""

    sentences: list[list[str]]
    offsets: list[list[Span]]  # of each of those words
    mention_spans: list[TokenSpan]  # one for each of the document's own mentions
    complete: list[int]  # the sentences inside the `annotated` stretches
    given: bool  # whether those are all its mentions, so that none is detected

    @property
    def words(self) -> int:
        return sum(map(len, self.sentences))

    @property
    def wanted(self) -> list[int]:
        """The sentences to parse and encode."""
        return sorted({*self.complete, *(span.sentence for span in self.mention_spans)})


class AnnotatedMention(BaseModel):
    """`sentence` indexes the document's sentences; `words` and `head` index that sentence."""

    kind: Kind
    sentence: int
    words: list[int]
    head: int

    @property
    def weighted_words(self) -> list[int]:
        """The words whose mean stands for it: half is its head, and half all its words."""
        return self.words + [self.head] * len(self.words)


class Argument(NamedTuple):
    role: Role
    head: int


class RoleLink(NamedTuple):
    """`event` and `entity` index the document's mentions."""

    event: int
    role: Role
    entity: int


class Annotation(BaseModel):
    version: Literal[1]
    fingerprint: str
    sentences: list[list[str]]
    trees: dict[int, Tree]  # for the sentences that may hold a mention, in order
    offsets: dict[int, list[Span]] = {}  # of each sentence's words, in the document's text
    complete: list[int] = []  # the sentences in which no mention is left unmarked
    mentions: list[AnnotatedMention] = []
    links: list[RoleLink] = []
    initial_clusters: list[int] = []  # E⁰ for entities, and a singleton for each event

    @classmethod
    def of(cls, fingerprint: str, segments: Segments, trees: Iterable[Tree]) -> Annotation:
        """With no mentions yet. `trees` are those of the wanted sentences."""
        return cls(
            version=1,
            fingerprint=fingerprint,
            sentences=segments.sentences,
            trees=dict(zip(segments.wanted, trees, strict=True)),
            offsets=dict(enumerate(segments.offsets)),
            complete=segments.complete,
        )

    @property
    def segments(self) -> Segments:
        """What it was made from, with its mentions as given ones."""
        spans = [TokenSpan(m.kind, m.sentence, m.words) for m in self.mentions]
        offsets = [self.offsets.get(number, []) for number in range(len(self.sentences))]
        return Segments(self.sentences, offsets, spans, self.complete, given=True)

    @cached_property
    def first_rows(self) -> dict[int, int]:
        """Where each parsed sentence starts among the document's word vectors."""
        starts = accumulate((len(tree.words) for tree in self.trees.values()), initial=0)
        return dict(zip(self.trees, starts, strict=False))

    @cached_property
    def name_words(self) -> set[str]:
        return {
            word.lower()
            for tree in self.trees.values()
            for word, tag, name in zip(tree.words, tree.tags, tree.ner_tags, strict=True)
            if tag.startswith("NNP") and name not in ("", "DATE", "TIME")
        }

    @cached_property
    def text(self) -> str:
        return " ".join(word for words in self.sentences for word in words)

    @property
    def parsed_words(self) -> int:
        return sum(len(tree.words) for tree in self.trees.values())

    def rows(self, sentence: int) -> slice:
        first = self.first_rows[sentence]
        return slice(first, first + len(self.sentences[sentence]))

    def head_row(self, mention: AnnotatedMention) -> int:
        return self.first_rows[mention.sentence] + mention.head

    def span_rows(self, mention: AnnotatedMention) -> list[int]:
        return [self.first_rows[mention.sentence] + word for word in mention.weighted_words]

    def span(self, mention: TokenSpan | AnnotatedMention) -> Span:
        offsets = self.offsets[mention.sentence]
        return offsets[mention.words[0]][0], offsets[mention.words[-1]][1]

    def head_lemma(self, mention: AnnotatedMention) -> str:
        return self.trees[mention.sentence].lemmas[mention.head]


def head_word(tree: Tree, words: Sequence[int]) -> int:
    """The content word nearest the root, and the last of several, as English puts heads last."""
    if len(words) == 1:
        return words[0]

    def rank(word: int) -> tuple[bool, bool, int, int]:
        is_symbol = not any(character.isalnum() for character in tree.words[word])
        return is_symbol, tree.tags[word] in _FUNCTION_TAGS, len(tree.path_to_root(word)), -word

    return min(words, key=rank)
