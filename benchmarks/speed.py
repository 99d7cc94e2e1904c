"""`make bench`: the time and peak memory of all that users call. Run `dvc repro` first.

python -m benchmarks.speed [SECTION...]
"""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.processes import Cost, run_module
from hgcn.stages.common import PATHS, STAGES, command

Row = tuple[str, Cost, str]  # what ran, its cost, and a remark
_SAMPLE = Path("corpora/articles")


@dataclass(frozen=True)
class Bench:
    scratch: Path
    peer: float | None

    def stages(self) -> Iterator[Row]:
        """The whole pipeline from nothing, outside DVC."""
        shutil.copytree("corpora", self.scratch / "corpora")
        shutil.copy("params.yaml", self.scratch)
        for stage in STAGES:
            yield f"`hgcn {stage}`", run_module("hgcn", stage, folder=self.scratch)[0], ""

    def resolve(self) -> Iterator[Row]:
        yield "`resolve`, ten short articles", self._resolve(_SAMPLE), ""
        cost = self._resolve(self._made("test"))
        remark = f"{self.peer / cost.seconds:.0f}× the peer" if self.peer else ""
        yield "`resolve`, ECB+ test with given mentions", cost, remark

    def warm(self) -> Iterator[Row]:
        for name, path in (("ten short", _SAMPLE), ("50 whole test", self._made("raw", 50))):
            cost, output = run_module("benchmarks.warm", path)
            times = json.loads(next(line for line in output.splitlines() if line.startswith("{")))
            for work, seconds in times.items():
                remark = f"{times['bare encoder'] / seconds:.0%} of the bare rate" * ("API" in work)
                yield f"{work}, {name} articles", Cost(seconds, cost.gigabytes), remark

    def score(self) -> Iterator[Row]:
        stem = f"{PATHS['predictions'][0]}/test.event"
        files = f"{stem}.key.conll", f"{stem}.response.conll"
        yield "`score`, ECB+ test events", run_module("hgcn", "score", *files)[0], ""
        made = self._made("key", 200_000), self._made("response", 200_000)
        yield "`score`, 200,000 mentions", run_module("hgcn", "score", *made)[0], ""

    def scale(self) -> Iterator[Row]:
        for kind, label, small, large in (
            ("stories", "{:,} articles", 1000, 10_000),
            ("story", "one story of {:,} articles", 100, 1000),
            ("document", "one document of {:,} words", 10_000, 100_000),
        ):
            first = None
            for size in (small, large):
                report = self.scratch / "report.html"
                cost = self._resolve(self._made(kind, size), "--html", report)
                remark = f"{cost.seconds / first.seconds:.1f}× the row above" if first else ""
                yield f"`resolve --html`, {label.format(size)}", (first := cost), remark

    def _resolve(self, *arguments: object) -> Cost:
        return run_module("hgcn", "resolve", "-o", self.scratch / "out.jsonl", *arguments)[0]

    def _made(self, kind: str, size: int = 0) -> Path:
        """In a process of its own, since a child's peak memory starts at its parent's."""
        run_module("benchmarks.inputs", kind, size, path := self.scratch / f"{kind}.jsonl")
        return path


_SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    section.__name__: section
    for section in (Bench.resolve, Bench.warm, Bench.score, Bench.scale, Bench.stages)
}


@command()
@click.argument("sections", nargs=-1, type=click.Choice(list(_SECTIONS)))
@click.option("--peer", type=float, help="A peer's seconds for ECB+ test on this machine.")
def main(sections: tuple[str, ...], peer: float | None) -> None:
    click.echo("| run | seconds | peak GB | |\n| --- | --- | --- | --- |")
    for section in sections or _SECTIONS:
        with TemporaryDirectory() as scratch:
            for name, cost, remark in _SECTIONS[section](Bench(Path(scratch), peer)):
                click.echo(f"| {name} | {cost.seconds:.2f} | {cost.gigabytes:.1f} | {remark} |")


if __name__ == "__main__":
    main()
