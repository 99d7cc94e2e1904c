from pathlib import Path

from hgcn.commands.common import command


@command("params", "archive", "corpus", "metrics")
def parse(params: Path, archive: Path, corpus: Path, metrics: Path) -> None:
    """Turn the corpus into JSONL, with a split and a topic for each document."""
    from hgcn.corpus.counts import count_splits
    from hgcn.corpus.ecb_archive import read_own_corpus
    from hgcn.corpus.ecb_xml import read_ecb
    from hgcn.corpus.jsonl import parse_documents, write_records
    from hgcn.files import decode, write_json
    from hgcn.params import read_params
    from hgcn.topics.own_corpus import complete_corpus
    from hgcn.topics.params import TopicsParams

    if own := read_own_corpus(archive):
        name, content = own
        documents = parse_documents(decode(content, name), name)
        complete_corpus(documents, read_params(params, TopicsParams).topics, name)
    else:
        documents = read_ecb(archive)
    write_records(corpus, documents)
    write_json(metrics / "corpus.json", count_splits(documents))
