"""The `export` stage: one folder with the trained parts and a model card."""

import json
from pathlib import Path

from tabulate import tabulate

from hgcn.files import read_text, write_text
from hgcn.packaging.folder import FolderSettings, ModelFolder
from hgcn.params import Params, Seed, read_params

_CARD = """\
# An hgcn model

It finds events and entities in English text, and links their mentions across documents:
`hgcn resolve --model THIS_FOLDER`. `hgcn export` wrote this folder.

- **Base encoder:** {features.encoder} at `{features.revision}`, which is not included.
- **Training data:** the {documents} training documents of `{run.corpus}`. It marks mentions as that
  corpus does, and is likely to do worse on other kinds of text.
- **Run:** seed {run.seed}, in {features.precision}.

CoNLL F1 of this run. Its thresholds were chosen on dev.

{scores}
"""


class _Run(Params):
    corpus: str
    seed: Seed


def run(*, params: Path, metrics: Path, export: Path, **parts: Path) -> None:
    folder = ModelFolder.of(read_params(params, FolderSettings), **parts)
    rows = [
        {"split": split, "mentions": mentions}
        | {
            kind: scores["conll_f1"]
            for kind, scores in _read(metrics / f"{split}{suffix}.json").items()
        }
        for mentions, suffix in (
            ("gold, singletons kept", ""),
            ("detected, singletons dropped", ".predicted"),
        )
        for split in ("dev", "test")
    ]
    card = _CARD.format(
        features=folder.model.settings.features,
        documents=_read(metrics / "corpus.json")["train"]["documents"],
        run=read_params(params, _Run),
        scores=tabulate(rows, "keys", "github", ".1f"),
    )
    folder.save(export)
    write_text(export / "README.md", card)


def _read(path: Path) -> dict[str, dict[str, float]]:
    return json.loads(read_text(path))
