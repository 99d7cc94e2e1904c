"""The `export` stage: one folder with the trained parts and a model card."""

import json
from pathlib import Path

from tabulate import tabulate

from hgcn.inference.model_folder import FolderSettings, ModelFolder
from hgcn.runtime.files import read_text, write_text
from hgcn.runtime.params import Params, Seed, read_params
from hgcn.stages.common import command

_CARD = """\
# An hgcn model

It finds events and entities in English text, and links their mentions across documents:
`hgcn resolve --model THIS_FOLDER`. `hgcn export` wrote this folder.

- **Base encoder:** {features.encoder} at `{features.revision}`, which is not included.
- **Training data:** the {documents} training documents of `{run.corpus}`. It marks mentions as that
  corpus does, and is likely to do worse on other kinds of text.
- **Run:** seed {run.seed}, trained in {precision}, on word vectors made in {features.precision}.

CoNLL F1 of this run. Its thresholds were chosen on dev.

{scores}
"""


class _Run(Params):
    corpus: str
    seed: Seed


@command("params", "adapter", "detector", "model", "metrics", "export")
def export(params: Path, metrics: Path, export: Path, **parts: Path) -> None:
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
        precision=folder.model.settings.precision,
        features=folder.model.settings.features,
        documents=_read(metrics / "corpus.json")["train"]["documents"],
        run=read_params(params, _Run),
        scores=tabulate(rows, "keys", "github", ".1f"),
    )
    folder.save(export)
    write_text(export / "README.md", card)


def _read(path: Path) -> dict[str, dict[str, float]]:
    return json.loads(read_text(path))
