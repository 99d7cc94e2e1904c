"""The `annotate` stage."""

from pathlib import Path

from tqdm import tqdm

from hgcn.annotation.annotate import annotate
from hgcn.annotation.linking import RoleLabeller
from hgcn.annotation.records import Annotation
from hgcn.annotation.roles import label_roles
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.corpus.document import Document
from hgcn.corpus.jsonl import read_documents, write_records
from hgcn.files import write_json
from hgcn.params import Params, read_params
from hgcn.scoring.metrics import link_score


class Annotators(Params):
    spacy_model: str
    roles: str


class AnnotateParams(Params):
    annotate: Annotators


def run(*, params: Path, corpus: Path, annotations: Path, metrics: Path) -> None:
    chosen = read_params(params, AnnotateParams).annotate
    documents = read_documents(corpus)
    # In order of content, so that no document's name decides what shares its parser batch.
    documents.sort(key=Document.fingerprint)
    pending = annotate(documents, load_pipeline(chosen.spacy_model), _labeller(chosen.roles))
    done = list(tqdm(pending, "annotate", len(documents), unit="document", disable=None))
    write_records(annotations, done)
    dev = [pair for pair in zip(documents, done, strict=True) if pair[0].split == "dev"]
    write_json(metrics / "within_document.json", {"dev": within_document_links(dev)})


def _labeller(name: str) -> RoleLabeller:
    if name == "parse":
        return label_roles
    from hgcn.annotation.bert_srl import BertSrl  # slow to import

    return BertSrl.load(name)


def within_document_links(pairs: list[tuple[Document, Annotation]]) -> dict[str, float]:
    key, response = {}, {}
    for document, annotation in pairs:
        for number, mention in enumerate(document.mentions):
            if mention.kind == "entity":
                key[document.id, number] = (document.id, mention.cluster or number)
                response[document.id, number] = (document.id, annotation.initial_clusters[number])
    return link_score(key, response).as_json()
