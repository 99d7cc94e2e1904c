"""How much an event matters. News puts what matters first, and repeats it."""

from math import log

from hgcn.annotation.lexicon import LIGHT_VERBS, LINKING, REPORTING, word_set
from hgcn.formats.answers.reports import Report

# Saying, seeing, thinking and being, and words that only tell of another event.
EMPTY_TRIGGERS = (
    REPORTING
    | LIGHT_VERBS
    | LINKING
    | word_set(
        """accord ask call cite claim comment describe explain express indicate mention note
        quote refer remark reply report respond speak state statement suggest talk tweet write
        word news question answer interview confirm argue insist acknowledge emphasize stress
        see hear watch show find feel think know believe consider expect hope want like need mean
        understand seem appear wish love try plan intend
        be 's ’s 're ’re get go come put use let keep remain include involve continue follow base
        happen occur cause result lead begin start help allow provide work bring
        it this that what which thing one way time part issue matter case situation effort
        incident publish update"""
    )
)
# What an analyst looks for first, wherever on the page it stands.
_HARD_NEWS = word_set(
    """kill die death injure wound destroy arrest charge convict sentence acquit sue resign elect
    appoint fire sign approve reject ban acquire evacuate collapse attack shoot win defeat"""
)
_EMPTY, _HARD = 0.1, 1.4
_VAGUE = 0.5  # only ever a headline, or a noun or an adjective with no date
_POSSIBLE = 0.6
_DATED = 1.3
_HALVING_DEPTH = 3  # sentences
_BURIED = 0.2  # what a mention far down the page is still worth
_PER_PARTY = 0.25


def importance(reports: list[Report], *, parties: int, is_dated: bool, is_possible: bool) -> float:
    """About 1 for each source that leads with it."""
    depths: dict[str, int] = {}
    seen, empty, hard = set(), 0, 0
    for article, mention, sentence, depth in reports:
        depths[article.source] = min(depth, depths.get(article.source, depth))
        empty += mention.lemma in EMPTY_TRIGGERS
        hard += mention.lemma in _HARD_NEWS
        if article.source == article.id:
            seen.add((article.id, sentence))
    score = sum(_BURIED + (1 - _BURIED) / (1 + d / _HALVING_DEPTH) for d in sorted(depths.values()))
    score *= 1 + log(max(len(seen) / len(depths), 1)) / 2
    score *= _EMPTY if 2 * empty > len(reports) else _HARD if 3 * hard >= len(reports) else 1
    told = (is_dated or hard or r.mention.tag.startswith("V") for r in reports if not r.in_headline)
    score *= 1 if any(told) else _VAGUE
    score *= 1 - _PER_PARTY * max(2 - parties, 0)
    return round(score * (_DATED if is_dated else 1) * (_POSSIBLE if is_possible else 1), 3)
