from pathlib import Path

from hgcn.commands.common import command


@command("params", "archive")
def fetch(params: Path, archive: Path) -> None:
    """Download and verify ECB+, or copy the folder or zip that ECB_PLUS names."""
    from hgcn.corpus.ecb_archive import write_archive
    from hgcn.corpus.ecb_release import FetchParams, fetch_files
    from hgcn.params import read_params

    write_archive(archive, fetch_files(read_params(params, FetchParams).corpus))
