"""The `parse` stage."""

from pathlib import Path

from hgcn.corpora.cluster_ids import check_cluster_ids
from hgcn.corpora.ecb_archive import read_archive
from hgcn.corpora.ecb_xml import parse_ecb, read_ecb
from hgcn.corpora.mixing import mix
from hgcn.corpora.public import READERS, read_public
from hgcn.corpora.release import CorpusParams, corpus_name
from hgcn.corpora.splits import describe_corpus
from hgcn.records.document import Document
from hgcn.records.jsonl import is_jsonl, parse_documents, write_records
from hgcn.runtime.files import decode, write_json
from hgcn.runtime.params import Params, read_params
from hgcn.stages.common import command
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.own_corpus import complete_corpus


class _Params(Params):
    topics: TopicsParams


@command("params", "archive", "corpus", "metrics")
def parse(params: Path, archive: Path, corpus: Path, metrics: Path) -> None:
    corpora = {
        name: _read(name, files, archive, params) for name, files in read_archive(archive).items()
    }
    if "" in corpora:
        documents = corpora[""]
    else:
        documents = mix(corpora, first=corpus_name(read_params(params, CorpusParams).paths[0]))
    write_records(corpus, documents)
    write_json(metrics / "corpus.json", describe_corpus(documents))


def _read(name: str, files: dict[str, bytes], archive: Path, params: Path) -> list[Document]:
    if name in READERS:
        documents = read_public(name, files)
        if name == "meantime":
            complete_corpus(documents, read_params(params, _Params).topics, name)
    elif own := next((file for file in files if is_jsonl(Path(file))), None):
        documents = parse_documents(decode(files[own], own), own)
        complete_corpus(documents, read_params(params, _Params).topics, own)
        check_cluster_ids(documents, own)
    else:
        documents = parse_ecb(files, archive / name) if name else read_ecb(archive)
    return documents
