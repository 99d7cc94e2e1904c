"""The default role labeller against PropBank roles on head words (Universal Propositions 1.0)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import click

from hgcn.annotation.parser import parse
from hgcn.annotation.roles import label_roles
from hgcn.annotation.spacy_model import DEFAULT_MODEL, load_pipeline
from hgcn.evaluation.metrics import Score
from hgcn.records.annotation import ROLES, Role, Tree
from hgcn.runtime.files import read_text

_ROLE_OF = dict(zip(("ARG0", "ARG1", "ARGM-LOC", "ARGM-TMP"), ROLES, strict=True))
_WORD, _SENSE, _FIRST_ROLES = 1, 10, 11
Labelled = set[tuple[int, Role, int]]  # predicate, role, head


@dataclass(frozen=True)
class Sentence:
    document: int
    rows: list[list[str]]

    @property
    def predicates(self) -> list[int]:
        return [i for i, row in enumerate(self.rows) if row[_SENSE:][:1] not in ([], ["_"], [""])]

    @property
    def gold(self) -> Labelled:
        return {
            (predicate, _ROLE_OF[label], word)
            for word, row in enumerate(self.rows)
            for predicate, label in zip(self.predicates, row[_FIRST_ROLES:], strict=False)
            if label in _ROLE_OF
        }

    def predicted(self, tree: Tree) -> Labelled:
        arguments = zip(self.predicates, label_roles(tree, self.predicates), strict=True)
        return {
            (predicate, role, _universal_head(tree, head))
            for predicate, found in arguments
            for role, head in found
        }


def _universal_head(tree: Tree, word: int) -> int:
    """Universal Dependencies heads a copula's clause by its complement, a name by its first word.

    Only spaCy's own tree is used to convert, never the gold one.
    """
    if tree.lemmas[word] == "be" and not tree.children(word, "expl"):
        complements = tree.children(word, "acomp", "attr")
        complements += [c for p in tree.children(word, "prep") for c in tree.children(p, "pobj")]
        word = complements[0] if complements else word
    if tree.ner_tags[word] == "PERSON":
        return min([word, *tree.children(word, "compound")])
    return word


def read_sentences(path: Path) -> Iterator[Sentence]:
    document = 0
    for block in read_text(path).replace("\r\n", "\n").split("\n\n"):
        document += "# newdoc" in block
        rows = [line.split("\t") for line in block.split("\n")]
        if rows := [row for row in rows if row[0].isdigit()]:
            yield Sentence(document, rows)


def measure(path: Path) -> dict[str, Score]:
    """Scores for all roles, for each role, and for the odd and even documents."""
    sentences = list(read_sentences(path))
    trees = parse(load_pipeline(DEFAULT_MODEL), ([r[_WORD] for r in s.rows] for s in sentences))
    counts: Counter[tuple[str, str]] = Counter()
    for sentence, tree in zip(sentences, trees, strict=True):
        gold, predicted = sentence.gold, sentence.predicted(tree)
        half = "odd documents" if sentence.document % 2 else "even documents"
        for side, labelled in {"gold": gold, "found": predicted, "both": gold & predicted}.items():
            counts.update((group, side) for _, role, _ in labelled for group in ("all", role, half))
    return {
        group: Score(*(100 * counts[group, "both"] / counts[group, s] for s in ("gold", "found")))
        for group in ("all", *ROLES, "odd documents", "even documents")
    }


@click.command()
@click.argument("conllu", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(conllu: Path) -> None:
    for group, score in measure(conllu).items():
        click.echo(f"{group:15} P {score.precision:.1f}  R {score.recall:.1f}  F1 {score.f1:.1f}")


if __name__ == "__main__":
    main()
