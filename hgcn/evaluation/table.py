"""The table that compares systems over seeds."""

from collections.abc import Sequence
from statistics import mean, stdev

from tabulate import tabulate

from hgcn.evaluation.metrics import Partition, Scores, score
from hgcn.evaluation.partitions import partition_of
from hgcn.evaluation.runs import Run
from hgcn.evaluation.significance import compare
from hgcn.records.document import HELD_OUT, KINDS

_HEADERS = ("kind", "system", "dev CoNLL", "MUC", "B³", "CEAF-e", "LEA", "test CoNLL", "Δ", "p")


def comparison_table(systems: dict[str, list[Run]]) -> str:
    """Markdown. Δ and p compare each system with the first, on test."""
    reference, reference_runs = next(iter(systems.items()))
    keys = {split: reference_runs[0].key(split) for split in HELD_OUT}
    sources = {name: (runs, False) for name, runs in systems.items()}
    sources["Lemma baseline"] = (reference_runs, True)
    responses = {
        (name, split): [run.response(split, keys[split], lemma=lemma) for run in runs]
        for name, (runs, lemma) in sources.items()
        for split in HELD_OUT
    }
    rows = []
    for kind in KINDS:
        key = {split: partition_of(documents, kind) for split, documents in keys.items()}
        found = {run: [partition_of(d, kind) for d in seeds] for run, seeds in responses.items()}
        for name in sources:
            dev, test = ([score(key[s], r) for r in found[name, s]] for s in HELD_OUT)
            parts = [f"{mean(s.metrics[m].f1 for s in test):.1f}" for m in test[0].metrics]
            row = [kind, name, _spread(dev), *parts, _spread(test), "", ""]
            if name != reference:
                row[-2:] = _difference(key["test"], found[reference, "test"], found[name, "test"])
            rows.append(row)
    return tabulate(rows, _HEADERS, tablefmt="github", disable_numparse=True) + "\n"


def _spread(seeds: list[Scores]) -> str:
    values = [scores.conll_f1 for scores in seeds]
    return f"{mean(values):.1f}" + (f" ± {stdev(values):.1f}" if len(values) > 1 else "")


def _difference(
    key: Partition, reference: Sequence[Partition], other: Sequence[Partition]
) -> list[str]:
    result = compare(key, reference, other)
    p_value = "<0.001" if result.p_value < 0.001 else f"{result.p_value:.3f}"
    return [f"{result.second - result.first:+z.1f}", p_value]
