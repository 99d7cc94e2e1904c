"""Collections of any size, made from a corpus's articles so that no two are copies.

python -m benchmarks.inputs KIND SIZE OUT.jsonl
"""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path

import click
from spacy.lang.en.stop_words import STOP_WORDS

from hgcn.records.document import Document, Mention
from hgcn.records.jsonl import read_documents, write_records
from hgcn.stages.common import command

_WORD = re.compile(r"[A-Za-z]{3,}")
_ARTICLE_WORDS = 40
_REWORDED = 0.25  # of an article's words, to tell it from others of its story


class Articles:
    """Words trade places with others of the same case and ending, so the syntax mostly stays."""

    def __init__(self, documents: list[Document]) -> None:
        documents = sorted(documents, key=lambda document: str(document.topic))
        self._texts = [(d.topic, _opening(d.text, _ARTICLE_WORDS)) for d in documents]
        self._classes = defaultdict(list)
        for word in sorted({word for _, text in self._texts for word in _WORD.findall(text)}):
            if word.lower() not in STOP_WORDS:
                self._classes[word[0].isupper(), word[-2:]].append(word)

    def many_stories(self, size: int) -> list[Document]:
        """Each pass over the corpus has another vocabulary, and so other stories."""
        passes = (self._trades(seed, share=1) for seed in count())
        texts = (_traded(text, trades) for trades in passes for _, text in self._texts)
        return [Document(text=text) for text in islice(texts, size)]

    def one_story(self, size: int) -> list[Document]:
        return [Document(text=text, topic="one") for text in islice(self._retellings(), size)]

    def one_document(self, words: int) -> list[Document]:
        endless = (word for text in self._retellings() for word in f"{text}\n".split(" "))
        return [Document(text=" ".join(islice(endless, words)))]

    def _retellings(self) -> Iterator[str]:
        story = [text for topic, text in self._texts if topic == self._texts[0][0]]
        for seed in count():
            yield _traded(story[seed % len(story)], self._trades(seed, share=_REWORDED))

    def _trades(self, seed: int, *, share: float) -> dict[str, str]:
        generator = random.Random(seed)
        trades: dict[str, str] = {}
        for words in self._classes.values():
            chosen = generator.sample(words, round(share * len(words)))
            trades.update(zip(chosen, chosen[1:] + chosen[:1], strict=True))
        return trades


def _traded(text: str, trades: dict[str, str]) -> str:
    return _WORD.sub(lambda match: trades.get(match[0], match[0]), text)


def _opening(text: str, words: int) -> str:
    """Up to the first line end after so many `words`."""
    lines: list[str] = []
    for line in text.splitlines():
        if words > 0:
            lines.append(line)
            words -= len(line.split())
    return "\n".join(lines)


def labelled(mentions: int, *, seed: int) -> list[Document]:
    """Random chains of very uneven size. Two seeds disagree on a fifth of the mentions."""
    shared, own, per_document = random.Random(0), random.Random(seed), 100

    def mention(start: int) -> Mention:
        chain = int(mentions / 2 * shared.random() ** 4)
        chain = own.randrange(mentions // 2) if own.random() < 0.1 else chain
        return Mention(kind="event", start=start, end=start + 1, cluster=str(chain))

    return [
        Document(text="x" * per_document, mentions=list(map(mention, range(per_document))))
        for _ in range(mentions // per_document)
    ]


@command("corpus")
@click.argument("kind", type=click.Choice("test raw stories story document key response".split()))
@click.argument("size", type=int)
@click.argument("output", type=click.Path(path_type=Path))
def main(kind: str, size: int, output: Path, corpus: Path) -> None:
    documents = read_documents(corpus)
    articles = Articles(documents)
    test = [d.model_copy(update={"topic": None}) for d in documents if d.split == "test"]
    makers: dict[str, Callable[[int], list[Document]]] = {
        "test": lambda _: test,
        "raw": lambda size: [Document(text=d.text) for d in test[:size]],
        "stories": articles.many_stories,
        "story": articles.one_story,
        "document": articles.one_document,
        "key": partial(labelled, seed=1),
        "response": partial(labelled, seed=2),
    }
    write_records(output, makers[kind](size))


if __name__ == "__main__":
    main()
