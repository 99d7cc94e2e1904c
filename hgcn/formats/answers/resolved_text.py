"""A document in which pronouns and short forms give way to their entity's name."""

import re
from collections.abc import Mapping

from hgcn.annotation.lexicon import word_set
from hgcn.annotation.name_parts import fold, initials
from hgcn.annotation.wording import is_pronoun, possessive
from hgcn.records.document import Span
from hgcn.records.results import Cluster, Mention, ResolvedDocument

# "I" and "we" stay, as do reflexives: they belong to a quotation, or their name is beside them.
_PRONOUNS = word_set("he him his she her it its they them their")
_NAME = re.compile(r"(?:[a-z]+\s+)*([^a-z\s].*?)(?:\s?['’]s?)?", re.DOTALL)
_CONTRACTION = re.compile(r"['’](?:re|ve)\b")
_BESIDE = 40  # characters
MIN_CONFIDENCE = 0.5


def resolved_text(
    document: ResolvedDocument,
    clusters: Mapping[str, Cluster],
    min_confidence: float = MIN_CONFIDENCE,
) -> str:
    text, pieces, done = document.text, [], 0
    openings = {words[0][0] for words in document.sentences}
    entities = [mention for mention in document.mentions if mention.kind == "entity"]
    for mention in sorted(entities, key=lambda m: (m.start, -m.end)):
        name = clusters[mention.cluster].name
        if mention.confidence < min_confidence or mention.type == "time" or is_pronoun(name):
            continue
        found = _for_pronoun(text, mention, name) or _for_short_form(text, mention, name)
        if found and found[0][0] >= done:
            (start, end), words = found
            if start in openings or (mention.tag.startswith("PRP") and text[start].isupper()):
                words = words[0].upper() + words[1:]
            pieces += [text[done:start], words]
            done = end
    return "".join(pieces) + text[done:]


def name_span(mention: Mention) -> Span | None:
    """Of a proper name, without the preposition, article or possessive that a mention may hold."""
    if not (mention.tag.startswith("NNP") and (match := _NAME.fullmatch(mention.text))):
        return None
    return mention.start + match.start(1), mention.start + match.end(1)


def _for_pronoun(text: str, mention: Mention, name: str) -> tuple[Span, str] | None:
    if mention.text.lower() not in _PRONOUNS or not mention.tag.startswith("PRP"):
        return None
    if _CONTRACTION.match(text, mention.end):
        return None
    if name.islower():
        name = f"the {name}"
    name = re.sub("^The ", "the ", name)
    return (mention.start, mention.end), possessive(name) if mention.tag == "PRP$" else name


def _for_short_form(text: str, mention: Mention, name: str) -> tuple[Span, str] | None:
    """Such as "Marsh", "the FBI", and "the dam" of the Harlow Dam."""
    full = tuple(filter(None, map(fold, name.split())))
    if not (span := name_span(mention)):
        phrase = text[slice(*mention.phrase)].lower().split() if mention.phrase else []
        is_short = (
            phrase == ["the", mention.text.lower()] and name.split()[-1] == mention.text.title()
        )
        return ((mention.start, mention.end), name) if is_short and len(full) > 1 else None
    start, end = span
    short = tuple(filter(None, map(fold, text[start:end].split())))
    is_acronym = len(short) == 1 and short[0] in initials(full)
    if not short or not (is_acronym or set(short) < set(full)):
        return None
    # The rest of the name may lie just outside the mention: "Elena [Marsh]", "Bureau ([FBI])".
    before, after = text[max(start - _BESIDE, 0) : start], text[end : end + _BESIDE]
    beside = set(map(fold, before.split()[-1:] + after.split()[:1]))
    is_whole = before.endswith("(") or beside & (set(full) - set(short))
    return None if is_whole else (span, re.sub("^The ", "", name))
