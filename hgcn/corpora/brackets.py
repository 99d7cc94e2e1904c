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
    """Each opening bracket with its mention's last token. In one chain, mentions nest."""
    opened: dict[str, list[Bracket]] = defaultdict(list)
    for bracket in brackets:
        if bracket.opens:
            opened[bracket.chain].append(bracket)
        if bracket.closes:
            if not opened[bracket.chain]:
                raise ValueError(f"a mention of chain {bracket.chain} closes but never opened")
            yield opened[bracket.chain].pop(), bracket.token
    if unclosed := [chain for chain, waiting in opened.items() if waiting]:
        raise ValueError(f"a mention of chain {unclosed[0]} is never closed")
