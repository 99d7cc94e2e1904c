"""Each feature through the warm Python API: python -m benchmarks.warm ARTICLES.jsonl SIZE"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click

import hgcn
from benchmarks.articles import FEW, SHORT, Article, read_articles, write_each_format
from benchmarks.bare_encoder import bare_encoder, read_texts
from hgcn.formats.answers.tables import TABLES
from hgcn.stages.common import command, echo_table


@command()
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("size", type=click.IntRange(FEW))
def main(path: Path, size: int) -> None:
    """Seconds for ten and for SIZE articles; and, where no model runs, for ten times SIZE."""
    articles, resolver = read_articles(path, 10 * size), hgcn.load()
    rows: dict[str, dict[str, float]] = defaultdict(dict)
    short = read_texts(SHORT)
    for name, fast in (("resolve", False), ("resolve, fast", True)):
        work = partial(resolver.resolve, short, fast=fast)
        work()
        rows[name]["ten short"] = median(_timed(work) for _ in range(3))
    bare = bare_encoder(short)
    rows["bare encoder"]["ten short"] = median(bare() for _ in range(3))
    del bare
    for count in sorted({FEW, min(size, len(articles)), len(articles)}):
        with TemporaryDirectory() as name:
            some, folder = articles[:count], Path(name)
            times = dict(_without_model(resolver, some, folder))
            if count <= size:
                times |= _with_model(resolver, some, articles[count : count + FEW], folder)
        for work_name, seconds in times.items():
            rows[work_name][f"{count:,} whole"] = seconds
    echo_table(rows)


def _without_model(
    resolver: hgcn.Resolver, articles: list[Article], folder: Path
) -> Iterator[tuple[str, float]]:
    for name, path in write_each_format(articles, folder / "formats"):
        yield f"read {name}", _timed(partial(read_texts, path))
    unread: list[dict[str, object]] = [{**article, "mentions": []} for article in articles]
    yield "stories alone", _timed(lambda: resolver.resolve(unread))


def _with_model(
    resolver: hgcn.Resolver, articles: list[Article], more: list[Article], folder: Path
) -> Iterator[tuple[str, float]]:
    with hgcn.Store(folder / "news.db", resolver) as store:
        yield "make a store", _timed(lambda: store.add(articles))
        yield "load its result", _timed(store.result)
        result = store.result()
        for format in ("jsonl", "conll", "html", "parquet", *TABLES):
            yield f"save {format}", _timed(partial(hgcn.save, result, folder / format, format))
        yield f"add {FEW} to it", _timed(lambda: store.add(more))
        yield "remove one", _timed(lambda: store.remove(result.documents[0].id))


def _timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


if __name__ == "__main__":
    main()
