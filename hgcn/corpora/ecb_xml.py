"""ECB+ XML to documents, with the standard split and only the validated sentences' mentions."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from hgcn.corpora.ecb_archive import SENTENCE_LIST, read_files
from hgcn.records.document import Document, Kind, Mention, Span
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

DEV_TOPICS = frozenset({2, 5, 12, 18, 21, 23, 34, 35})
TEST_TOPICS = frozenset(range(36, 46))


def read_ecb(source: Path) -> list[Document]:
    return parse_ecb(read_files(source), source)


def parse_ecb(files: dict[str, bytes], source: Path) -> list[Document]:
    """The documents that have a validated sentence, in order of name."""
    validated = _read_sentence_list(files[SENTENCE_LIST], f"{source}/{SENTENCE_LIST}")
    documents = []
    for name, sentences in sorted(validated.items()):
        place = f"{source}/{name}.xml"
        if f"{name}.xml" not in files:
            raise InputError(place, f"missing, though {SENTENCE_LIST} lists it")
        try:
            documents.append(_read_document(name, fromstring(files[f"{name}.xml"]), sentences))
        except (ParseError, DefusedXmlException) as error:
            raise InputError(place, f"broken XML: {error}") from error
        except LookupError as error:
            raise InputError(place, f"lacks the attribute or token {error}") from error
        except ValueError as error:
            raise InputError(place, error) from error
    return documents


def _read_sentence_list(content: bytes, source: str) -> dict[str, set[int]]:
    validated = defaultdict(set)
    # No cell holds a semicolon, which is the separator of many a spreadsheet.
    lines = decode(content, source).replace(";", ",").splitlines()
    for number, row in enumerate(csv.reader(lines), 1):
        cells = [cell.strip() for cell in row if cell.strip()]
        if not cells or cells[0].lower() == "topic":
            continue
        try:
            topic, file, sentence = cells
            validated[f"{int(topic)}_{file}"].add(int(sentence))
        except ValueError as error:
            cause = f"expected Topic,File,Sentence Number, as in 1,10ecbplus,3, got {row}"
            raise InputError(f"{source}:{number}", cause) from error
    if not validated:
        raise InputError(source, "lists no sentences")
    return validated


def _read_document(name: str, root: Element, validated: set[int]) -> Document:
    sentence_of = {t.attrib["t_id"]: int(t.attrib["sentence"]) for t in root.iter("token")}
    if absent := validated - set(sentence_of.values()):
        raise ValueError(f"has no sentence {min(absent)}, though {SENTENCE_LIST} lists it")
    words = {t.attrib["t_id"]: word for t in root.iter("token") if (word := (t.text or "").strip())}
    is_plus = name.endswith("plus")
    # An address gives the subtopic away, so it never enters the text.
    has_url_line = is_plus or next(iter(words.values()), "") in ("http", "https")

    text, tokens, sentences = "", {}, {}
    for number, token_ids in groupby(words, key=sentence_of.__getitem__):
        if number == 0 and has_url_line:
            continue
        start = len(text)
        for token_id in token_ids:
            tokens[token_id] = (len(text), len(text) + len(words[token_id]))
            text += words[token_id] + " "
        sentences[number] = (start, len(text) - 1)
        text = text[:-1] + "\n"

    mentions = []
    for kind, cluster, anchors in _markables(name, root):
        spans = sorted({tokens[t] for t in anchors if sentence_of[t] in validated and t in tokens})
        if spans:
            mentions.append(_mention(kind, cluster, spans))

    topic = int(name.partition("_")[0])
    return Document(
        id=name,
        text=text[:-1],
        split="dev" if topic in DEV_TOPICS else "test" if topic in TEST_TOPICS else "train",
        topic=f"{topic}_ecbplus" if is_plus else f"{topic}_ecb",
        mentions=sorted(mentions, key=lambda mention: (mention.spans, mention.kind)),
        tokens=list(tokens.values()),
        sentences=list(sentences.values()),
        annotated=[span for number, span in sentences.items() if number in validated],
    )


def _markables(name: str, root: Element) -> Iterator[tuple[Kind, str, list[str]]]:
    """The kind, chain and token ids of each markable."""
    chains: dict[str, str] = {}
    for relation in root.iterfind("Relations/*"):
        if relation.tag == "CROSS_DOC_COREF":
            chain = relation.attrib["note"]
        elif relation.tag == "INTRA_DOC_COREF":
            chain = f"{name}/r{relation.attrib['r_id']}"
        else:
            continue
        chains |= {source.attrib["m_id"]: chain for source in relation.iter("source")}
    for markable in root.iterfind("Markables/*"):
        number = markable.attrib["m_id"]
        yield (
            "event" if "ACTION" in markable.tag else "entity",
            chains.get(number, f"{name}/m{number}"),
            [anchor.attrib["t_id"] for anchor in markable.iter("token_anchor")],
        )


def _mention(kind: Kind, cluster: str, tokens: list[Span]) -> Mention:
    parts = tokens[:1]
    for start, end in tokens[1:]:
        if start == parts[-1][1] + 1:
            parts[-1] = (parts[-1][0], end)
        else:
            parts.append((start, end))
    mention = Mention(kind=kind, start=parts[0][0], end=parts[-1][1], cluster=cluster)
    if len(parts) > 1:
        mention.parts = parts
    return mention
