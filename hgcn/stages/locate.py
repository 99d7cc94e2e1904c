"""The `locate` stage. A param may be a model's name or a list, but DVC depends on single paths."""

from pathlib import Path

from hgcn.annotation.annotator import AnnotateParams
from hgcn.corpora.release import CorpusParams
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.files import write_text
from hgcn.runtime.params import read_params
from hgcn.stages.common import command


class _Params(CorpusParams):
    annotate: AnnotateParams
    embed: EncoderParams


@command("params", "local")
def locate(params: Path, local: Path) -> None:
    chosen = read_params(params, _Params)
    names = {
        "annotate/spacy_model": chosen.annotate.spacy_model,
        "annotate/roles": chosen.annotate.roles,
        "embed/encoder": chosen.embed.encoder,
    }
    for key, name in names.items():
        path = Path(name).expanduser()
        # ELMo's weights have their options beside them.
        options = sorted(path.parent.glob("*options.json")) if path.is_file() else []
        _link(local / key, name, _files(path) + options)
    files = [file for path in chosen.paths for file in _files(path)]
    _link(local / "corpus", "\n".join(path.as_posix() for path in chosen.paths), files)


def _link(folder: Path, name: str, files: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for link in list(folder.glob("[0-9]*-*")):  # a copied project may hold them as plain files
        link.unlink()
    write_text(folder / "name.txt", name)
    # Files, and never their folder, so that nothing which clears the output can reach them.
    for number, file in enumerate(files):
        (folder / f"{number}-{file.name}").symlink_to(file.resolve())


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return sorted(file for file in path.rglob("*") if file.is_file() and ".git" not in file.parts)
