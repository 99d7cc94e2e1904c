"""GVC and MEANTIME, as Diverse_CDCR_datasets converts them.

A row is `topic/subtopic/document`, sentence number, token number, word and chains.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from hgcn.corpora.brackets import Bracket, match_brackets
from hgcn.records.dates import find_date
from hgcn.records.document import Document, Kind, Mention, Span, Split
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

_FILES: dict[Split, str] = {"train": "train/dataset.conll", "dev": "val/dataset.conll"}
_MARK = re.compile(r"(\(?)([^\s()|]+)(\)?)")
_LINE_BREAK = "//n"  # a row of its own in GVC
# A MEANTIME chain's id starts with its class.
_ENTITY_CLASSES = ("PER", "ORG", "LOC", "PRO", "FIN")
_KindOf = Callable[[str, list[str]], Kind]  # from a mention's chain, and the chains inside it


def read_gvc(files: dict[str, bytes]) -> list[Document]:
    """The subtopic is the incident, and the first line is the date."""
    return list(_read(files, "gvc", topic_part=1, date_line=0, kind_of=lambda *_: "event"))


def read_meantime(files: dict[str, bytes]) -> list[Document]:
    """The topic is a theme, and the date follows the headline."""
    return list(_read(files, "meantime", topic_part=0, date_line=1, kind_of=_meantime_kind))


def _meantime_kind(chain: str, inside: list[str]) -> Kind:
    if chain.startswith("MIX") and inside:  # a coordination, of events or of entities
        return "entity" if all(part.startswith(_ENTITY_CLASSES) for part in inside) else "event"
    return "entity" if chain.startswith(_ENTITY_CLASSES) else "event"


def _read(
    files: dict[str, bytes],
    corpus: str,
    *,
    topic_part: int,
    date_line: int,
    kind_of: _KindOf,
) -> Iterator[Document]:
    for split, name in _FILES.items():
        source = f"{corpus}/{name}"
        for key, rows in groupby(_rows(decode(files[name], source), source), lambda row: row[0]):
            try:
                text, mentions = _text_and_mentions(list(rows), kind_of)
                parts = key.split("/")
                date = find_date("".join(text.split("\n")[date_line : date_line + 1]))
                yield Document(
                    id=parts[-1],
                    text=text,
                    split=split,
                    topic=parts[topic_part],
                    date=date[0].isoformat() if date else None,
                    mentions=mentions,
                )
            except ValueError as error:
                raise InputError(f"{source}, document {key}", error) from error


def _rows(text: str, source: str) -> Iterator[list[str]]:
    lines = re.split(r"\r?\n", text.rstrip())
    if not lines[-1].startswith("#end document"):
        raise InputError(source, "ends without '#end document'; is it cut short?")
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("#"):
            if len(row := line.split("\t")) != 5 or row[0].count("/") != 2:
                cause = f"expected 5 columns, from topic/subtopic/document, got {line!r:.60}"
                raise InputError(f"{source}:{number}", cause)
            if row[3] != _LINE_BREAK:
                yield row


def _text_and_mentions(rows: list[list[str]], kind_of: _KindOf) -> tuple[str, list[Mention]]:
    """A sentence is a line, with a space between its words."""
    text = ""
    tokens: list[Span] = []
    brackets = []
    for _, sentence in groupby(rows, lambda row: row[1]):
        for *_, word, chains in sentence:
            brackets += [
                Bracket(len(tokens), chain, bool(opens), bool(closes))
                for opens, chain, closes in _MARK.findall(chains)
                if opens or closes
            ]
            tokens.append((len(text), len(text) + len(word)))
            text += word + " "
        text = text[:-1] + "\n"
    found = [
        (tokens[first.token][0], tokens[last][1], first.chain)
        for first, last in match_brackets(brackets)
    ]
    mentions: dict[tuple[int, int, Kind], Mention] = {}  # a few spans are marked twice
    for start, end, chain in found:
        kind = kind_of(chain, [c for a, b, c in found if start <= a and b <= end and c != chain])
        mentions[start, end, kind] = Mention(kind=kind, start=start, end=end, cluster=chain)
    return text[:-1], [mentions[key] for key in sorted(mentions)]
