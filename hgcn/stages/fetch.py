"""The `fetch` stage."""

from pathlib import Path

from hgcn.corpora.ecb_archive import write_archive
from hgcn.corpora.release import CorpusParams, fetch_files
from hgcn.runtime.params import read_params
from hgcn.stages.common import command


@command("params", "archive")
def fetch(params: Path, archive: Path) -> None:
    write_archive(archive, fetch_files(read_params(params, CorpusParams).corpus))
