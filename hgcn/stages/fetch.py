"""The `fetch` stage."""

from pathlib import Path

from hgcn.corpora.ecb_archive import write_archive
from hgcn.corpora.release import fetch_files
from hgcn.runtime.params import Params, read_params
from hgcn.stages.common import command


class FetchParams(Params):
    corpus: Path


@command("params", "archive")
def fetch(params: Path, archive: Path) -> None:
    write_archive(archive, fetch_files(read_params(params, FetchParams).corpus))
