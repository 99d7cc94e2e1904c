"""Compare our ELMo, SRL and pooling with the real libraries' on the same inputs."""

import json
import string
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click
import numpy as np
import torch
from torch import Tensor

from hgcn.annotation.bert_srl import BertSrl
from hgcn.encoders.elmo import ElmoEncoder
from hgcn.model.gcn import Graphs
from hgcn.records.annotation import Annotation
from hgcn.records.jsonl import read_records
from hgcn.runtime.files import write_json
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.tensors import group_means
from parity.random_elmo import FULL_SIZE, write_random_elmo

TOLERANCE, LEAST_SPEED_UP, TIMED_SENTENCES = 1e-4, 2, 512
SENTENCES = [
    "O'Brien was forced into the drastic step of leaving the club on Sunday .".split(),
    "Café ÉTÉ costs €5 , 東京 🙂 !".split(),
    ["Yes"],
    ["x" * 47, "y" * 48, "é" * 40, "well-known", "U.S."],
]


class Check(NamedTuple):
    name: str
    value: float
    passed: bool


def _inputs(annotations: Path) -> dict[str, Any]:
    trees = (t for _, a in read_records(annotations, Annotation) for t in a.trees.values())
    letters, random = string.ascii_lowercase + "é'.-", np.random.default_rng(0)
    roles = ("V", "ARG0", "ARG1", "ARGM-LOC", "ARGM-TMP", "R-ARG0")
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    return {
        "sentences": SENTENCES,
        "timed": list(dict.fromkeys(tuple(tree.words) for tree in trees))[:TIMED_SENTENCES],
        "word_pieces": [*special, "the", "##ing", *letters, *(f"##{c}" for c in letters)],
        "labels": ["O", *(f"{prefix}-{role}" for role in roles for prefix in "BI")],
        "nodes": random.standard_normal((300, 16)).tolist(),
        "graph_of": random.integers(80, size=300).tolist(),
        "graphs": 81,
    }


def _gap(name: str, ours: list[Tensor], theirs: list[np.ndarray]) -> Check:
    pairs = zip(ours, theirs, strict=True)
    gap = max(float(abs(a.detach().numpy() - b).max()) for a, b in pairs)
    return Check(f"{name}, largest difference", gap, gap <= TOLERANCE)


def _check_elmo(encoder: ElmoEncoder, inputs: dict[str, Any], expected: Any) -> Iterator[Check]:
    theirs = [expected[f"elmo{i}"] for i in range(len(SENTENCES))]
    yield _gap("ELMo layers", encoder.layers(SENTENCES), theirs)
    start = time.perf_counter()
    encoder.encode_sentences(inputs["timed"])
    seconds, reference = time.perf_counter() - start, float(expected["elmo_seconds"])
    words = sum(map(len, inputs["timed"]))
    name = f"ELMo speed-up ({words / seconds:.0f} against {words / reference:.0f} words/s)"
    yield Check(name, reference / seconds, reference / seconds >= LEAST_SPEED_UP)


def _check_srl(folder: Path, expected: Any) -> Iterator[Check]:
    model = BertSrl.load(str(folder / "srl.tar.gz"))
    cases = [(i, words, p) for i, words in enumerate(SENTENCES) for p in range(len(words))]
    ours = [model.probabilities(words, predicate)[0] for _, words, predicate in cases]
    yield _gap("SRL probabilities", ours, [expected[f"srl{i}_{p}"] for i, _, p in cases])
    theirs = json.loads((folder / "tags.json").read_text())
    wrong = sum(model.tag(w, p) != tags for (_, w, p), tags in zip(cases, theirs, strict=True))
    yield Check(f"SRL tag sequences that differ, of {len(cases)}", wrong, wrong == 0)


def _check_pooling(inputs: dict[str, Any], expected: Any) -> Iterator[Check]:
    nodes = torch.tensor(inputs["nodes"], requires_grad=True)
    graphs = Graphs.of(set(), inputs["graph_of"], count=inputs["graphs"])
    pooled = graphs.max_pool(nodes)
    [gradient] = torch.autograd.grad(pooled.square().sum(), nodes)
    yield _gap("max-pool", [pooled], [expected["max"]])
    yield _gap("max-pool gradient", [gradient], [expected["max_gradient"]])
    yield _gap("mean-pool", [group_means(nodes, graphs.graph_of, graphs.count)], [expected["mean"]])


@click.command()
@click.argument("side_python")
@click.option(
    "--annotations",
    default="data/annotations.jsonl",
    type=click.Path(exists=True, path_type=Path),
    help="The sentences to time ELMo on.",
)
def main(side_python: str, annotations: Path) -> None:
    inputs = _inputs(annotations)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_json(folder / "inputs.json", inputs)
        files = write_random_elmo(folder, FULL_SIZE)
        subprocess.run([side_python, Path(__file__).with_name("reference.py"), folder], check=True)
        expected = np.load(folder / "expected.npz")
        encoder = ElmoEncoder(files, Hardware(torch.device("cpu"), "fp32"))
        checks = [
            *_check_elmo(encoder, inputs, expected),
            *_check_srl(folder, expected),
            *_check_pooling(inputs, expected),
        ]
    for check in checks:
        click.echo(f"{'ok' if check.passed else 'FAILED':7}{check.name}: {check.value:.3g}")
    raise SystemExit(not all(check.passed for check in checks))


if __name__ == "__main__":
    main()
