"""How often each conflict rule holds between mentions that corefer, and between others.

python -m benchmarks.conflicts CORPUS.jsonl...
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from spacy.language import Language
from tabulate import tabulate

from hgcn.annotation.annotator import AnnotateParams, MentionAnnotator
from hgcn.annotation.conflicts.evidence import gather
from hgcn.annotation.conflicts.rules import RULES
from hgcn.annotation.parser import parse_documents
from hgcn.annotation.segmentation import segment
from hgcn.annotation.spacy_model import DEFAULT_MODEL, load_pipeline
from hgcn.model.constraints import apply_rule
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import KINDS, Kind
from hgcn.records.jsonl import read_documents

Labelled = list[tuple[Annotation, AnnotatedMention, str | None]]
_DOCUMENTS = 25  # in a batch, so that lookalike incidents meet


def batches(path: Path, parser: Language) -> Iterator[Labelled]:
    annotate = MentionAnnotator(AnnotateParams(spacy_model="", roles="parse", pronouns="sentence"))
    documents = [document for document in read_documents(path) if document.split != "test"]
    documents.sort(key=lambda document: (document.topic or "", document.id))
    for start in range(0, len(documents), _DOCUMENTS):
        batch = {document.id: document for document in documents[start : start + _DOCUMENTS]}
        segments = {name: segment(document, parser.tokenizer) for name, document in batch.items()}
        parsed = parse_documents(parser, segments)
        yield [
            (annotation, mention, gold.cluster)
            for annotation in (annotate(a, segments[a.fingerprint].mention_spans) for a in parsed)
            for mention, gold in zip(
                annotation.mentions, batch[annotation.fingerprint].mentions, strict=True
            )
        ]


def count(kind: Kind, labelled: Labelled) -> Iterator[tuple[str, list[int]]]:
    evidence = gather([(annotation, mention) for annotation, mention, _ in labelled])
    clusters = np.unique([str(cluster) for *_, cluster in labelled], return_inverse=True)[1]
    lemmas = np.unique([a.head_lemma(m) for a, m, _ in labelled], return_inverse=True)[1]
    corefer, alike = clusters[:, None] == clusters, lemmas[:, None] == lemmas
    tables = {}
    for name, rule in RULES[kind].items():
        rows, differ = (part.numpy() for part in apply_rule(rule, evidence))
        tables[name] = np.zeros_like(corefer)
        tables[name][np.ix_(rows, rows)] = differ
    tables |= {"any rule": np.any(list(tables.values()), 0), "all pairs": np.ones_like(corefer)}
    for name, table in tables.items():
        pairs = np.triu(table, 1)
        wrong, right = pairs & corefer, pairs & ~corefer
        split = len(set(clusters[wrong.any(1)]))
        yield name, [int(wrong.sum()), split, int(right.sum()), int((right & alike).sum())]


if __name__ == "__main__":
    totals: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros(4, dtype=int))
    pipeline = load_pipeline(DEFAULT_MODEL)
    for batch in (batch for path in sys.argv[1:] for batch in batches(Path(path), pipeline)):
        for kind in KINDS:
            if own := [labelled for labelled in batch if labelled[1].kind == kind]:
                for name, counts in count(kind, own):
                    totals[kind, name] += counts
    headers = ("kind", "rule", "coreferent", "their clusters", "others", "with one lemma")
    print(tabulate([(*key, *counts) for key, counts in totals.items()], headers, "github"))
