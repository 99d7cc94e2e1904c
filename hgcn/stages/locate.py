"""The `locate` stage. A param may name a model or a path, and DVC can only depend on a path."""

from pathlib import Path

from hgcn.annotation.annotator import AnnotateParams
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.files import write_text
from hgcn.runtime.params import Params, read_params
from hgcn.stages.common import command


class _Params(Params):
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
        (folder := local / key).mkdir(parents=True, exist_ok=True)
        for link in filter(Path.is_symlink, list(folder.iterdir())):
            link.unlink()
        write_text(folder / "name.txt", name)
        # Files, and never their folder, so that nothing which clears the output can reach them.
        for number, file in enumerate(_files(Path(name).expanduser())):
            (folder / f"{number}-{file.name}").symlink_to(file.resolve())


def _files(path: Path) -> list[Path]:
    if path.is_file():  # ELMo's weights have their options beside them
        return [path, *sorted(path.parent.glob("*options.json"))]
    return sorted(file for file in path.rglob("*") if file.is_file() and ".git" not in file.parts)
