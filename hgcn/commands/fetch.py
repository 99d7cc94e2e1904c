from pathlib import Path

from hgcn.commands.common import command


@command("params", "archive")
def fetch(params: Path, archive: Path) -> None:
    """Download and verify ECB+, or copy the corpus that ECB_PLUS or the params name."""
    from hgcn.corpus.ecb_archive import write_archive
    from hgcn.corpus.ecb_release import FetchParams, fetch_files
    from hgcn.params import read_params

    write_archive(archive, fetch_files(read_params(params, FetchParams).corpus))
