"""Refusing a corpus whose cluster ids start again in each document, or in each story."""

import re
from collections import Counter, defaultdict

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from hgcn.records.document import KINDS, Document, Mention
from hgcn.runtime.errors import InputError

_MAX_SHARE = 0.2  # of a kind's mentions
Chain = list[tuple[Document, Mention]]


def check_cluster_ids(documents: list[Document], source: object) -> None:
    """A real chain may cross splits, as a country's does, but then its documents share a name.

    A few share none ("US", "America"). Ids that start again put most mentions in such chains.
    """
    for kind in KINDS:
        mentions = [(d, m) for d in documents for m in d.mentions if m.kind == kind]
        chains: dict[str, Chain] = defaultdict(list)
        for document, mention in mentions:
            if mention.cluster:
                chains[mention.cluster].append((document, mention))
        sizes = {name: len(chain) for name, chain in chains.items() if _is_accidental(chain)}
        if sum(sizes.values()) > _MAX_SHARE * len(mentions):
            name = max(sorted(sizes), key=sizes.__getitem__)
            examples = {
                d.split: f"{d.text[m.start : m.end]!r:.40} in {d.id} ({d.split})"
                for d, m in reversed(chains[name])
            }
            cause = (
                f"the cluster id {name!r} crosses splits, and joins "
                f"{' to '.join(examples.values())}; ids hold across the whole file, so if yours "
                "start again in each document, put the document's id before each"
            )
            raise InputError(source, cause)


def _is_accidental(chain: Chain) -> bool:
    """It crosses splits, and no content word is common to most of its documents."""
    if len({document.split for document, _ in chain}) == 1:
        return False
    words: dict[str, set[str]] = defaultdict(set)
    for document, mention in chain:
        phrase = document.text[mention.start : mention.end].casefold()
        words[document.id] |= set(re.findall(r"\w\w+", phrase)) - ENGLISH_STOP_WORDS
    frequencies = Counter(word for used in words.values() for word in used)
    return 2 * max(frequencies.values(), default=0) <= len(words)
