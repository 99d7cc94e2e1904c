"""GUM's CoNLL-U files, whose `Entity=` annotation marks whole, nested phrases."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from hgcn.corpora.brackets import Bracket, match_brackets
from hgcn.records.document import Document, Mention, Span
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

_SPLITS = "splits.md"
_MARK = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)")
_DATED_GENRES = ("news", "interview")  # elsewhere the date is a page's, or a placeholder


def read_gum(files: dict[str, bytes]) -> list[Document]:
    splits = _read_splits(decode(files[_SPLITS], f"gum/{_SPLITS}"))
    documents = []
    for name in sorted(files.keys() - {_SPLITS}):
        source = f"gum/{name}"
        if (split := splits.get(PurePath(name).stem)) not in ("train", "dev"):
            raise InputError(source, f"{_SPLITS} lists it under neither train nor dev")
        try:
            documents.append(
                _read_document(PurePath(name).stem, split, decode(files[name], source))
            )
        except LookupError as error:
            raise InputError(source, f"an annotation is missing: {error}") from error
        except ValueError as error:
            raise InputError(source, error) from error
    return sorted(documents, key=lambda document: document.split != "train")


def _read_splits(text: str) -> dict[str, str]:
    sections = (section.split() for section in re.split(r"(?m)^## ", text)[1:])
    return {name: words[0] for words in sections for name in words[1:]}


def _read_document(name: str, split: str, conllu: str) -> Document:
    conllu = conllu.replace("\r\n", "\n")
    header = dict(re.findall(r"(?m)^# (\S+) = (.*)", conllu))
    text = ""
    tokens: list[Span] = []
    sentences: list[Span] = []
    governors: list[int] = []  # each token's syntactic head, or -1 for a root
    brackets: list[Bracket] = []
    for block in conllu.strip().split("\n\n"):
        if text:
            text += "\n" if "# newpar" in block else " "
        first, gap = len(tokens), ""
        for word, governor, space_after, entities in _words(block):
            brackets += _brackets(entities, len(tokens))
            governors.append(first + governor - 1 if governor else -1)
            text += gap + word
            tokens.append((len(text) - len(word), len(text)))
            gap = " " if space_after else ""
        sentences.append((tokens[first][0], len(text)))
    fields = header["global.Entity"].split("-")
    mentions = []
    for opening, last in match_brackets(brackets):
        inside = range(opening.token, last + 1)
        roots = [token for token in inside if governors[token] not in inside]
        # A quotation mark may hang from a word outside the phrase too.
        head = max(roots, key=lambda token: any(map(str.isalnum, text[slice(*tokens[token])])))
        entity = dict(zip(fields, opening.label.split("-", len(fields) - 1), strict=False))
        span = tokens[opening.token][0], tokens[last][1]
        mentions.append(_mention(name, entity, span, tokens[head]))
    document = Document(
        id=name,
        text=text,
        split=split,
        mentions=sorted(mentions, key=lambda mention: mention.spans),
        tokens=tokens,
        sentences=sentences,
    )
    extra = {"genre": header["meta::genre"], "url": header["meta::sourceURL"]}
    if extra["genre"] in _DATED_GENRES:
        extra["date"] = header["meta::dateCreated"]
    return document.model_copy(update=extra)


def _words(sentence: str) -> Iterator[tuple[str, int, bool, str]]:
    """Each word, its governor's number, whether a space follows it, and its `Entity=` value."""
    last_part, space_after_whole = 0, True
    for line in sentence.split("\n"):
        if line.startswith("#"):
            continue
        if len(row := line.split("\t")) != 10:
            raise ValueError(f"expected 10 columns, got {line!r:.60}")
        misc = dict(item.partition("=")[::2] for item in row[9].split("|"))
        space_after = misc.get("SpaceAfter") != "No"
        if "-" in row[0]:  # one written word, such as "don't", whose parts come next
            last_part, space_after_whole = int(row[0].partition("-")[2]), space_after
        elif "." not in row[0]:  # an empty node is not in the text
            if int(row[0]) <= last_part:
                space_after = int(row[0]) == last_part and space_after_whole
            yield row[1], int(row[6]), space_after, misc.get("Entity", "")


def _brackets(entities: str, token: int) -> Iterator[Bracket]:
    for label, closes, closed_chain in _MARK.findall(entities):
        chain = closed_chain or label.partition("-")[0]
        yield Bracket(token, chain, bool(label), bool(closes or closed_chain), label)


def _mention(document: str, entity: dict[str, str], span: Span, head: Span) -> Mention:
    kind = "event" if entity["etype"] == "event" else "entity"
    page = entity.get("identity")  # a Wikipedia title, which holds across documents
    return Mention.model_validate(
        {
            "kind": kind,
            "start": span[0],
            "end": span[1],
            "cluster": f"wiki/{kind}/{page}" if page else f"{document}/{entity['GRP']}",
            "head": list(head),
            "type": entity["etype"],
            "link": entity["link"],
        }
    )
