from pathlib import Path

from hgcn.commands.common import command


@command("archive", "corpus", "metrics")
def parse(archive: Path, corpus: Path, metrics: Path) -> None:
    """Turn ECB+ XML into JSONL, with the standard split."""
    from hgcn.corpus.counts import count_splits
    from hgcn.corpus.ecb_xml import read_ecb
    from hgcn.corpus.jsonl import write_records
    from hgcn.files import write_json

    documents = read_ecb(archive)
    write_records(corpus, documents)
    write_json(metrics / "corpus.json", count_splits(documents))
