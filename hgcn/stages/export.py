"""The `export` stage: one folder with the trained parts and a model card."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tabulate import tabulate

from hgcn.corpora.catalogue import credits
from hgcn.inference.model_folder import FolderSettings, ModelFolder
from hgcn.runtime.files import read_text, write_text
from hgcn.runtime.params import Params, Seed, read_params
from hgcn.stages.common import command

_CARD = """\
# An hgcn model

It finds events and entities in English text, and links their mentions across documents:
`hgcn resolve --model THIS_FOLDER`. `hgcn export` wrote this folder.

- **Base encoder:** {features.encoder} at `{features.revision}`, which is not included.
- **Training data:** the {documents} training documents of the corpora below. It marks mentions as
  they do, and is likely to do worse on other kinds of text.
{corpora}
- **Run:** seed {run.seed}, trained in {precision}, on word vectors made in {features.precision}.

CoNLL F1 of this run. Its thresholds were chosen on dev. A split pools the corpora that have it,
and detected mentions are scored on the first of them.

{scores}
"""


class _Run(Params):
    corpus: str | list[str]
    seed: Seed


@command("params", "adapter", "detector", "model", "fast", "stories", "metrics", "export")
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
    run, corpus = read_params(params, _Run), _read(metrics / "corpus.json")
    card = _CARD.format(
        precision=folder.model.settings.precision,
        features=folder.model.settings.features,
        documents=corpus["train"]["documents"],
        corpora="\n".join(f"  - {line}" for line in _credits(run.corpus, corpus)),
        run=run,
        scores=tabulate(rows, "keys", "github", ".1f"),
    )
    folder.save(export)
    write_text(export / "README.md", card)


def _credits(named: str | list[str], corpus: dict[str, Any]) -> Iterator[str]:
    """A user's own corpus has only its name."""
    path = named if isinstance(named, str) else named[0]
    alone = {path: next((credit._asdict() for credit in credits([Path(path).stem])), {})}
    for name, about in corpus.get("corpora", alone).items():
        yield "{name} ({authors}): {licence}".format(**about) if "licence" in about else f"`{name}`"


def _read(path: Path) -> dict[str, Any]:
    return json.loads(read_text(path))
