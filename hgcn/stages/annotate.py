"""The `annotate` stage."""

from pathlib import Path

from tqdm import tqdm

from hgcn.annotation.annotator import AnnotateParams, MentionAnnotator
from hgcn.annotation.parser import parse_documents
from hgcn.annotation.segmentation import segment
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.evaluation.components import within_document_links
from hgcn.records.jsonl import check_mentions, read_documents, write_records
from hgcn.runtime.files import write_json
from hgcn.runtime.params import Params, read_params
from hgcn.stages.common import command


class _Params(Params):
    annotate: AnnotateParams


@command("params", "corpus", "annotations", "metrics")
def annotate(params: Path, corpus: Path, annotations: Path, metrics: Path) -> None:
    chosen, documents = read_params(params, _Params).annotate, read_documents(corpus)
    for document in documents:
        check_mentions(document, f"document {document.id}")
    parser = load_pipeline(chosen.spacy_model)
    segments = {d.fingerprint(): segment(d, parser.tokenizer) for d in documents}
    annotator = MentionAnnotator(chosen)
    # In order of content, so that no document's name decides what shares its parser batch.
    pending = parse_documents(parser, dict(sorted(segments.items())))
    done = {
        parsed.fingerprint: annotator(parsed, segments[parsed.fingerprint].mention_spans)
        for parsed in tqdm(pending, "annotate", len(segments), unit="document", disable=None)
    }
    write_records(annotations, done.values())
    dev = [(d, done[d.fingerprint()]) for d in documents if d.split == "dev"]
    write_json(metrics / "within_document.json", {"dev": within_document_links(dev)})
