"""How well `resolve` finds stories: python -m benchmarks.stories [--split dev] FILE.jsonl...

Each document's `topic` is its gold story. It is hidden from the model, as are the mentions.
"""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import hgcn
from hgcn.evaluation.metrics import score
from hgcn.records.document import Document
from hgcn.records.jsonl import read_documents
from hgcn.stages.common import echo_table

_NOTICE = (
    "We and our partners use cookies to personalise content and to analyse our traffic. "
    "By continuing to browse you accept our privacy policy. Some partners rely on legitimate "
    "interest, and process identifiers for audience measurement and product development.\n"
)
_FOOTER = (
    "\nThe Valley Courier has been owned by its readers since 1901. Letters to the editor are "
    "welcome, and may be shortened.\nCopyright 2024 Valley Courier Media. All rights reserved."
)
Fields = dict[str, Any]


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--split", help="Only the documents of this split.")
@click.option("--model", type=click.Path(path_type=Path), help="A model folder.")
def main(files: list[Path], split: str | None, model: Path | None) -> None:
    resolver, rows = hgcn.load(model), {}
    for file in files:
        key = [d for d in read_documents(file) if split is None or d.split == split]
        if not key or not all(document.topic for document in key):
            raise click.ClickException(f"{file}: expected documents that each have a `topic`")
        for name, texts in _variants(key):
            start = time.process_time()
            result = resolver.resolve([fields | {"mentions": []} for fields in texts])
            seconds = time.process_time() - start
            found = _scores([str(d.topic) for d in key], [d.story for d in result.documents])
            rows[f"{file.stem}, {name}"] = found | {"CPU seconds": seconds}
    echo_table(rows, ".1f")


def _variants(documents: list[Document]) -> Iterator[tuple[str, list[Fields]]]:
    given = [d.model_dump(include={"text", "title", "date"}, exclude_none=True) for d in documents]
    yield "as given", given
    if any(document.date for document in documents):
        yield "no dates", [fields | {"date": None} for fields in given]
    for name, step in (("boilerplate on a tenth", 10), ("boilerplate on all", 1)):
        framed = [fields | {"text": _NOTICE + fields["text"] + _FOOTER} for fields in given]
        yield name, [(given if n % step else framed)[n] for n in range(len(given))]
    leads = ["\n".join(fields["text"].split("\n")[:2]) for fields in given]
    yield "first two lines", [f | {"text": lead} for f, lead in zip(given, leads, strict=True)]


def _scores(gold: list[str], found: list[str]) -> dict[str, float]:
    right, proposed = (
        sum(size * (size - 1) for size in Counter(labels).values())
        for labels in (zip(gold, found, strict=True), found)
    )
    return {
        "B³ F1": score(dict(enumerate(gold)), dict(enumerate(found))).metrics["bcub"].f1,
        "pair precision": 100 * right / proposed if proposed else 100,
    }


if __name__ == "__main__":
    main()
