"""The public corpora: who made each, under what licence, and what it marks."""

from collections.abc import Iterable
from typing import NamedTuple

from hgcn.records.document import KINDS, Kind

ECB_PLUS = "ecb-plus"


class Credit(NamedTuple):
    name: str
    authors: str
    licence: str


class PublicCorpus(NamedTuple):
    credit: Credit
    exhaustive: tuple[Kind, ...]  # the kinds whose every mention is marked
    marks_incidents: bool  # whether a gold topic is one incident


PUBLIC = {
    ECB_PLUS: PublicCorpus(Credit("ECB+", "Cybulska and Vossen 2014", "CC BY 3.0"), KINDS, True),
    "gvc": PublicCorpus(Credit("Gun Violence Corpus", "Vossen et al. 2018", "CC BY 4.0"), (), True),
    "meantime": PublicCorpus(Credit("MEANTIME", "Minard et al. 2016", "CC BY 4.0"), KINDS, False),
    "gum": PublicCorpus(
        Credit(
            "GUM",
            "Zeldes 2017 and the GUM annotators",
            "annotations CC BY 4.0; training texts CC BY 4.0 and CC BY 2.5",
        ),
        ("entity",),
        False,
    ),
    "gap": PublicCorpus(
        Credit("GAP", "Webster et al. 2018", "Apache-2.0; text from Wikipedia"), (), False
    ),
}


def credits(names: Iterable[str]) -> list[Credit]:
    """For each public corpus among `names`, once. A user's own corpus has none."""
    return [PUBLIC[name].credit for name in dict.fromkeys(names) if name in PUBLIC]
