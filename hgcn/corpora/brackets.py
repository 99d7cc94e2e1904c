"""Mentions that a column marks by opening and closing brackets."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class Bracket(NamedTuple):
    token: int
    chain: str
    opens: bool
    closes: bool
    label: str = ""  # what an opening bracket says of its mention


def match_brackets(brackets: list[Bracket]) -> Iterator[tuple[Bracket, int]]:
    """Each mention's first bracket and last token. In one chain, mentions nest."""
    opened: dict[str, list[Bracket]] = defaultdict(list)
    closed_early: dict[str, list[Bracket]] = defaultdict(list)
    for bracket in brackets:
        chain = bracket.chain
        if bracket.opens and bracket.closes:
            yield bracket, bracket.token
        elif bracket.opens and closed_early[chain]:  # MEANTIME has one such reversed pair
            yield closed_early[chain].pop(), bracket.token
        elif bracket.opens:
            opened[chain].append(bracket)
        elif opened[chain]:
            yield opened[chain].pop(), bracket.token
        else:
            closed_early[chain].append(bracket)
    for unmatched, fault in ((opened, "is never closed"), (closed_early, "is never opened")):
        if chains := [chain for chain, waiting in unmatched.items() if waiting]:
            raise ValueError(f"a mention of chain {chains[0]} {fault}")
