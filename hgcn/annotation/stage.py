"""The `annotate` stage."""

from pathlib import Path

from tqdm import tqdm

from hgcn.annotation.linker import Linker
from hgcn.annotation.params import AnnotateParams
from hgcn.annotation.parser import parse_documents
from hgcn.annotation.records import Annotation
from hgcn.annotation.segments import Segments
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.corpus.document import Document
from hgcn.corpus.jsonl import read_documents, write_records
from hgcn.files import write_json
from hgcn.params import read_params
from hgcn.scoring.metrics import link_score


def run(*, params: Path, corpus: Path, annotations: Path, metrics: Path) -> None:
    chosen = read_params(params, AnnotateParams).annotate
    documents, pipeline = read_documents(corpus), load_pipeline(chosen.spacy_model)
    # In order of content, so that no document's name decides what shares its parser batch.
    distinct = sorted({document.fingerprint(): document for document in documents}.items())
    segments = {name: Segments.of(document, pipeline.tokenizer) for name, document in distinct}
    pending, link = parse_documents(pipeline, segments), Linker(chosen)
    done = {
        parsed.fingerprint: link(parsed, segments[parsed.fingerprint].marks)
        for parsed in tqdm(pending, "annotate", len(segments), unit="document", disable=None)
    }
    write_records(annotations, done.values())
    dev = [(d, done[d.fingerprint()]) for d in documents if d.split == "dev"]
    write_json(metrics / "within_document.json", {"dev": within_document_links(dev)})


def within_document_links(pairs: list[tuple[Document, Annotation]]) -> dict[str, float]:
    key, response = {}, {}
    for document, annotation in pairs:
        for number, mention in enumerate(document.mentions):
            if mention.kind == "entity":
                key[document.id, number] = (document.id, mention.cluster or number)
                response[document.id, number] = (document.id, annotation.initial_clusters[number])
    return link_score(key, response).as_json()
