"""A model through `resolve`, with its own stories, on the dev split of each corpus of a list.

python -m benchmarks.links --corpus CORPUS.jsonl [--model FOLDER] [--fast] [NAME...]
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click
import numpy as np

import hgcn
from hgcn.corpora.splits import corpus_of, read_splits
from hgcn.evaluation.metrics import score
from hgcn.evaluation.partitions import partition_of
from hgcn.records.document import KINDS, Document, Split
from hgcn.stages.common import command, echo_table

Rows = Iterator[tuple[str, dict[str, float]]]
Resolve = Callable[[Iterable[dict[str, Any]]], hgcn.Result]
_ALONE = ("gum", "gap")  # their documents have nothing to do with each other
_PRONOUNS = ("he", "him", "his", "she", "her", "hers")
_BANDS = 10


class Labelled(NamedTuple):
    mention: hgcn.Mention
    found: Hashable
    gold: Hashable


@command("corpus")
@click.argument("names", nargs=-1)
@click.option("--model", type=click.Path(path_type=Path))
@click.option("--fast", is_flag=True)
@click.option("--split", type=click.Choice(["dev", "test"]), default="dev")
def main(
    corpus: Path, names: tuple[str, ...], model: Path | None, fast: bool, split: Split
) -> None:
    resolve = partial(hgcn.load(model).resolve, fast=fast)
    corpora, rows = defaultdict(list), dict[str, dict[str, float]]()
    for document in read_splits(corpus, [split])[split]:
        corpora[corpus_of(document) or "ecb-plus"].append(document)
    for name, key in corpora.items():
        if name in (names or corpora):
            measure = _pronouns if name == "gap" else _given
            rows |= {f"{name} {row}": values for row, values in measure(resolve, key, name)}
            if name == "ecb-plus":
                rows |= {f"{name} {row}": values for row, values in _detected(resolve, key, name)}
    echo_table(rows, ".1f")


def _resolve(
    resolve: Resolve, key: list[Document], name: str, *, given: bool
) -> Sequence[hgcn.ResolvedDocument]:
    hidden = {"topic"} if given else {"topic", "mentions"}
    texts = [d.model_dump(exclude_unset=True, exclude=hidden) for d in key]
    return resolve(t | {"topic": t["id"]} if name in _ALONE else t for t in texts).documents


def _given(resolve: Resolve, key: list[Document], name: str) -> Rows:
    labelled = []
    for document, resolved in zip(key, _resolve(resolve, key, name, given=True), strict=True):
        scope = document.id if name in _ALONE else ""
        for n, (gold, found) in enumerate(zip(document.mentions, resolved.mentions, strict=True)):
            label = gold.cluster or (document.id, n)
            labelled.append(Labelled(found, (scope, found.cluster), (scope, label)))
    for kind in KINDS:
        if own := [each for each in labelled if each.mention.kind == kind]:
            f1 = score(*(dict(enumerate(x[side] for x in own)) for side in (2, 1))).conll_f1
            links = {} if name in _ALONE else _cross_document_links(own)
            yield kind, {"F1": f1, **links, "calibration error": _calibration_error(own)}


def _detected(resolve: Resolve, key: list[Document], name: str) -> Rows:
    resolved = _resolve(resolve, key, name, given=False)
    for kind in KINDS:
        found = {
            (d.id, ((m.start, m.end),)): m.cluster
            for d in resolved
            for m in d.mentions
            if m.kind == kind
        }
        f1 = score(partition_of(key, kind), found, singletons=False).conll_f1
        yield f"{kind}, detected, no singletons", {"F1": f1}


def _pronouns(resolve: Resolve, key: list[Document], name: str) -> Rows:
    """GAP's F1, over pairs of a pronoun and a name. Any mention that overlaps a name will do."""
    for given in (True, False):
        counts: Counter[tuple[bool, bool]] = Counter()
        for document, resolved in zip(key, _resolve(resolve, key, name, given=given), strict=True):
            spans = sorted(
                document.mentions,
                key=lambda g: document.text[g.start : g.end].lower() not in _PRONOUNS,
            )
            marked = [
                (
                    g.cluster,
                    {m.cluster for m in resolved.mentions if m.start < g.end and g.start < m.end},
                )
                for g in spans
            ]
            (gold, found), *people = marked
            counts.update((label == gold, bool(clusters & found)) for label, clusters in people)
        right, wrong, missed = counts[True, True], counts[False, True], counts[True, False]
        yield (
            "names given" if given else "from raw text",
            {
                "F1": 200 * right / (2 * right + wrong + missed),
                "link precision": 100 * right / (right + wrong),
                "link recall": 100 * right / (right + missed),
            },
        )


def _cross_document_links(labelled: list[Labelled]) -> dict[str, float]:
    def links(labels: list[Hashable]) -> int:
        within = Counter(zip(labels, (each.mention.document for each in labelled), strict=True))
        return sum(n * n for n in Counter(labels).values()) - sum(n * n for n in within.values())

    right = 100 * links([(each.found, each.gold) for each in labelled])
    return {
        "link precision": right / max(links([each.found for each in labelled]), 1),
        "link recall": right / max(links([each.gold for each in labelled]), 1),
    }


def _calibration_error(labelled: list[Labelled]) -> float:
    """The mean gap, in points, between confidence and the share that is right, over ten bands."""
    both = Counter((each.found, each.gold) for each in labelled)
    found, gold = (Counter(each[side] for each in labelled) for side in (1, 2))
    right = np.array(
        [
            (both[f, g] - 1) / (found[f] - 1) if found[f] > 1 else gold[g] == 1
            for _, f, g in labelled
        ]
    )
    confidence = np.array([each.mention.confidence for each in labelled])
    bands = (confidence * _BANDS).astype(int).clip(max=_BANDS - 1)
    return 100 * abs(np.bincount(bands, confidence - right)).sum() / len(labelled)


if __name__ == "__main__":
    main()
