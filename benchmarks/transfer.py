"""How a model fares on a labelled JSONL corpus that it was not trained on, with no topics given.

python -m benchmarks.transfer CORPUS.jsonl... [--model DIR] [--fast]
"""

from collections import Counter
from pathlib import Path

import click
import numpy as np

import hgcn
from hgcn.evaluation.metrics import score
from hgcn.records.document import KINDS
from hgcn.records.jsonl import read_documents
from hgcn.stages.common import command, echo_table

Labelled = list[tuple[hgcn.Mention, str]]  # each mention, and its gold cluster
_BANDS = ((0, 0.6), (0.6, 0.8), (0.8, 1.01))


@command()
@click.argument("corpora", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--model", type=click.Path(path_type=Path))
def main(corpora: tuple[Path, ...], model: Path | None) -> None:
    resolver, rows = hgcn.load(model), {}
    for path in corpora:
        key = read_documents(path)
        result = resolver.resolve([d.model_copy(update={"topic": None}) for d in key])
        labelled = [
            (found, gold.cluster or f"{document.id}/{number}")
            for document, resolved in zip(key, result.documents, strict=True)
            for number, (gold, found) in enumerate(
                zip(document.mentions, resolved.mentions, strict=True)
            )
        ]
        for kind in KINDS:
            if pairs := [pair for pair in labelled if pair[0].kind == kind]:
                gold, found = (
                    dict(enumerate(g for _, g in pairs)),
                    dict(enumerate(m.cluster for m, _ in pairs)),
                )
                row = {"CoNLL F1": score(gold, found).conll_f1, **cross_document_links(pairs)}
                rows[f"{path.parent.name}/{path.stem} {kind}"] = row | by_confidence(pairs)
    echo_table(rows, ".1f")


def cross_document_links(pairs: Labelled) -> dict[str, float]:
    def links(labels: list[object]) -> int:
        within = Counter(zip(labels, (m.document for m, _ in pairs), strict=True))
        return sum(n * n for n in Counter(labels).values()) - sum(n * n for n in within.values())

    right = 100 * links([(m.cluster, gold) for m, gold in pairs])
    return {
        "link precision": right / max(links([m.cluster for m, _ in pairs]), 1),
        "link recall": right / max(links([gold for _, gold in pairs]), 1),
    }


def by_confidence(pairs: Labelled) -> dict[str, float]:
    """The mean Dice overlap of a mention's cluster with its gold one, in each band."""
    both = Counter((m.cluster, gold) for m, gold in pairs)
    found, key = Counter(m.cluster for m, _ in pairs), Counter(gold for _, gold in pairs)
    overlap = np.array([200 * both[m.cluster, g] / (found[m.cluster] + key[g]) for m, g in pairs])
    confidence = np.array([m.confidence for m, _ in pairs])
    bands = {
        f"from {low}": overlap[(low <= confidence) & (confidence < high)] for low, high in _BANDS
    }
    return {name: band.mean() for name, band in bands.items() if len(band)}


if __name__ == "__main__":
    main()
