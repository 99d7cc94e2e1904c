"""`make bench`: python -m benchmarks.speed ARTICLES.jsonl [SECTION...]"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

import click

import hgcn
from benchmarks import commands
from benchmarks.articles import FEW, SHORT, Article, read_articles, write_jsonl
from benchmarks.links import _given
from benchmarks.processes import Cost, run_module, run_python
from hgcn.corpora.splits import corpus_of, read_splits
from hgcn.records.document import Document
from hgcn.records.jsonl import write_records
from hgcn.stages.common import command, echo_table

_CORES = 2
_SECTIONS = ("articles", "cores", "ecb", "start", "commands", "api", "loss", "stages")
_LOSS_ON = ("ecb-plus", "gvc", "meantime")
Runs = dict[str, Callable[[], Cost]]


@command("corpus")
@click.argument("path", metavar="ARTICLES", type=click.Path(exists=True, path_type=Path))
@click.argument("sections", nargs=-1, type=click.Choice(_SECTIONS))
@click.option("--size", default=300, type=click.IntRange(FEW), show_default=True, help="Articles.")
@click.option("--turns", default=3, type=click.IntRange(1), show_default=True)
@click.option("--peer", type=float, help="A peer's seconds for ECB+ test on this machine.")
def main(
    path: Path, sections: tuple[str, ...], corpus: Path, size: int, turns: int, peer: float | None
) -> None:
    """Time what users call, on whole articles from a JSONL file. `stages` runs only if named."""
    sections, articles = sections or _SECTIONS[:-1], read_articles(path, size + FEW)
    if len(articles) < (needed := size + FEW * bool({"commands", "api"} & set(sections))):
        raise click.UsageError(f"These sections need {needed} articles; lower --size.")
    if {"ecb", "loss"} & set(sections) and not corpus.is_file():
        raise click.UsageError(f"`ecb` and `loss` need {corpus}: run `dvc repro parse`.")
    with TemporaryDirectory() as name:
        scratch = _Scratch(Path(name))
        if runs := _runs(sections, articles[:size], corpus, scratch):
            costs = _medians(runs, turns)
            _echo_costs(costs)
            _echo(_ratios(costs, peer))
        if "commands" in sections:
            _echo_costs(_commands(articles, size, scratch))
        if "api" in sections:
            click.echo(run_module("benchmarks.warm", path, size)[1])
        if "stages" in sections:
            _echo_costs(dict(commands.stages(scratch.folder())))
    if "loss" in sections:
        _echo(_loss(corpus))


@dataclass(frozen=True)
class _Scratch:
    root: Path

    def folder(self) -> Path:
        return Path(mkdtemp(dir=self.root))

    def resolve(self, *arguments: object, cores: int = _CORES) -> Callable[[], Cost]:
        output = self.root / "out.jsonl"
        return partial(commands.run_hgcn, "resolve", *arguments, "-o", output, cores=cores)


def _runs(sections: tuple[str, ...], articles: list[Article], corpus: Path, at: _Scratch) -> Runs:
    runs: Runs = {}
    whole = write_jsonl(articles, at.root / "whole.jsonl")
    if "articles" in sections:
        runs["articles, bare encoder"] = partial(_bare, whole)
        runs["articles, --fast"] = at.resolve(whole, "--fast")
    if "articles" in sections or "cores" in sections:
        runs["articles"] = at.resolve(whole)
    if "cores" in sections:
        runs["articles, one core"] = at.resolve(whole, cores=1)
    if "ecb" in sections:
        test = (d for d in read_splits(corpus, ["test"])["test"] if _corpus(d) == "ecb-plus")
        given = at.root / "test.jsonl"
        write_records(given, (document.model_copy(update={"topic": None}) for document in test))
        runs |= {"ECB+ test": at.resolve(given), "ECB+ test, --fast": at.resolve(given, "--fast")}
    if "start" in sections:
        runs["ten short articles"] = at.resolve(SHORT)
        runs["importing"] = lambda: run_python("-c", "import torch, spacy", cores=_CORES)[0]
    return runs


def _corpus(document: Document) -> str:
    return corpus_of(document) or "ecb-plus"


def _bare(path: Path) -> Cost:
    cost, output = run_module("benchmarks.bare_encoder", path, cores=_CORES)
    return cost._replace(seconds=float(output.split()[-1]))


def _medians(runs: Runs, turns: int) -> dict[str, Cost]:
    """They take turns, so that a busy spell slows them all."""
    costs: dict[str, list[Cost]] = {name: [] for name in runs}
    for turn in range(1, turns + 1):
        for name, run in runs.items():
            costs[name].append(run())
            click.echo(f"Turn {turn}, {name}: {costs[name][-1].seconds:.2f} s", err=True)
    return {name: Cost(*map(median, zip(*own, strict=True))) for name, own in costs.items()}


def _ratios(costs: dict[str, Cost], peer: float | None) -> dict[str, dict[str, float]]:
    seconds = {name: cost.seconds for name, cost in costs.items()}
    seconds |= {"peer": peer} if peer else {}
    quotients = {
        "rate against the bare encoder's": ("articles, bare encoder", "articles"),
        "the same, --fast": ("articles, bare encoder", "articles, --fast"),
        "rate on ECB+ test against the peer's": ("peer", "ECB+ test"),
        "the same with --fast": ("peer", "ECB+ test, --fast"),
        "time of ten short articles against importing": ("ten short articles", "importing"),
        f"rate on {_CORES} cores against 1": ("articles, one core", "articles"),
    }
    ratios = {
        name: seconds[above] / seconds[below]
        for name, (above, below) in quotients.items()
        if above in seconds and below in seconds
    }
    if "articles" in costs:
        ratios["CPU time outside the workers, %"] = 100 * costs["articles"].serial
    return {name: {"ratio": ratio} for name, ratio in ratios.items()}


def _commands(articles: list[Article], size: int, scratch: _Scratch) -> dict[str, Cost]:
    """The model's time would hide a large file's, so `api` times that."""
    few, more = articles[:FEW], articles[size:]
    return (
        {f"{name} ({FEW})": cost for name, cost in commands.formats(few, scratch.folder())}
        | {
            f"{name} ({count})": cost
            for count in sorted({FEW, size})
            for name, cost in commands.store(articles[:count], more, scratch.folder())
        }
        | dict(commands.score(scratch.folder()))
    )


def _loss(corpus: Path) -> dict[str, dict[str, float]]:
    """CoNLL F1 with given mentions, on whichever of the dev sets the corpus holds."""
    resolver, rows = hgcn.load(), {}
    dev = read_splits(corpus, ["dev"])["dev"]
    for name in _LOSS_ON:
        if key := [document for document in dev if _corpus(document) == name]:
            full, fast = (
                dict(_given(partial(resolver.resolve, fast=fast), key, name))
                for fast in (False, True)
            )
            for kind in full:
                first, second = full[kind]["F1"], fast[kind]["F1"]
                rows[f"{name} {kind}"] = {"F1": first, "--fast": second, "loss": first - second}
    return rows


def _echo_costs(costs: dict[str, Cost]) -> None:
    _echo({name: {"seconds": c.seconds, "peak GB": c.gigabytes} for name, c in costs.items()})


def _echo(rows: dict[str, dict[str, float]]) -> None:
    echo_table(rows)
    click.echo()


if __name__ == "__main__":
    main()
