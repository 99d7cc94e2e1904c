"""The metrics of the pipeline's predictions, beside the lemma baseline's."""

from pathlib import Path
from typing import Any

from hgcn.corpora.splits import corpus_of, read_splits
from hgcn.evaluation.partitions import read_response, score_documents
from hgcn.records.document import HELD_OUT, KINDS, Document
from hgcn.runtime.files import write_json


def score_pipeline(*, corpus: Path, predictions: Path, metrics: Path) -> dict[str, Any]:
    """Write every metric file, and return the CoNLL F1 of each system on each split."""
    files: dict[str, Any] = {"summary": {}}
    overview = {}
    for split, key in read_splits(corpus, HELD_OUT).items():
        for system, stem in (("hgcn", split), ("lemma", f"{split}.lemma")):
            response = read_response(predictions / f"{stem}.jsonl", key, corpus)
            for singletons, suffix in ((True, ""), (False, ".no-singletons")):
                scores = score_documents(key, response, singletons=singletons)
                files[stem + suffix] = {kind: scores[kind].as_json() for kind in KINDS}
                f1 = {kind: round(scores[kind].conll_f1, 2) for kind in KINDS}
                overview[f"{split} {system}{'' if singletons else ', no singletons'}"] = f1
        response = read_response(predictions / f"{split}.predicted.jsonl", key, corpus)
        # Mentions are detected as the first corpus marks them, and the others' keys lack many.
        key = [_annotated_only(d) for d in key if corpus_of(d) == corpus_of(key[0])]
        response = [document for document in response if corpus_of(document) == corpus_of(key[0])]
        scores = score_documents(key, response, singletons=False)
        files[f"{split}.predicted"] = {kind: scores[kind].as_json() for kind in KINDS}
        overview[f"{split} hgcn, detected mentions"] = {
            k: round(scores[k].conll_f1, 2) for k in KINDS
        }
        files["summary"][split] = overview[f"{split} hgcn"]
    for name, content in files.items():
        write_json(metrics / f"{name}.json", content)
    return overview


def _annotated_only(document: Document) -> Document:
    """Mentions are detected only where all are marked, so only those can be found."""
    if (stretches := document.annotated) is None:
        return document
    inside = [m for m in document.mentions if any(a <= m.start < b for a, b in stretches)]
    return document.model_copy(update={"mentions": inside})
