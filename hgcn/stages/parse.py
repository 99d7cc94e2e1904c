"""The `parse` stage."""

from pathlib import Path

from hgcn.corpora.ecb_archive import read_own_corpus
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.corpora.splits import count_splits
from hgcn.records.jsonl import parse_documents, write_records
from hgcn.runtime.files import decode, write_json
from hgcn.runtime.params import Params, read_params
from hgcn.stages.common import command
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.own_corpus import complete_corpus


class _Params(Params):
    topics: TopicsParams


@command("params", "archive", "corpus", "metrics")
def parse(params: Path, archive: Path, corpus: Path, metrics: Path) -> None:
    if own := read_own_corpus(archive):
        name, content = own
        documents = parse_documents(decode(content, name), name)
        complete_corpus(documents, read_params(params, _Params).topics, name)
    else:
        documents = read_ecb(archive)
    write_records(corpus, documents)
    write_json(metrics / "corpus.json", count_splits(documents))
