"""An entity mention, seen through its sentence's tree."""

from dataclasses import dataclass
from functools import cached_property

from hgcn.records.annotation import AnnotatedMention, Tree

_SINGULAR_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
}


@dataclass(frozen=True)
class Entity:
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
        return _SINGULAR_PRONOUNS.get(" ".join(self.words))

    @property
    def is_subject(self) -> bool:
        return self.relation in ("nsubj", "nsubjpass")
