"""Pairs of mentions that plainly differ, however alike their vectors are."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import torch
from torch import Tensor

from hgcn.annotation.conflicts.evidence import Evidence, Rule, gather
from hgcn.annotation.conflicts.rules import RULES
from hgcn.annotation.lexicon import SPEECH
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import Kind


@dataclass(frozen=True)
class Conflicts:
    fixed: Tensor  # (mentions, mentions)
    speakers: Tensor  # (2, L): a reporting event, and the entity that speaks

    @classmethod
    def of(
        cls, kind: Kind, mentions: list[tuple[Annotation, AnnotatedMention]], agents: Tensor
    ) -> Conflicts:
        """`agents` is (2, L): a mention, and the one of the other kind that Arg0 links it to."""
        fixed = torch.zeros(len(mentions), len(mentions), dtype=torch.bool, device="cpu")
        evidence = gather(mentions)
        for rule in RULES[kind].values():
            stating, differ = apply_rule(rule, evidence)
            fixed[stating[:, None], stating] |= differ
        fixed = fixed.to(torch.get_default_device())
        if kind == "entity":
            return cls(fixed, agents[:, :0])
        says = torch.tensor([a.head_lemma(m) in SPEECH for a, m in mentions], dtype=torch.bool)
        return cls(fixed, agents[:, says[agents[0]]])

    def under(self, others: Tensor) -> Tensor:
        """The pairs in conflict, given the other kind's clusters: speakers too must agree."""
        events, entities = self.speakers
        speakers, columns = others[entities].unique(return_inverse=True)
        table = self.fixed.new_zeros(len(self.fixed), len(speakers))
        table[events, columns] = True
        return self.fixed | _disagree(table)


def _disagree(table: Tensor) -> Tensor:
    """From the values that each mention states, the pairs that both state some and share none."""
    return table.any(1).outer(table.any(1)) & (table.float() @ table.float().T == 0)


def apply_rule(rule: Rule, evidence: list[Evidence]) -> tuple[Tensor, Tensor]:
    """The S mentions that the rule speaks of, and (S, S): which pairs of them differ.

    Only the distinct values are compared, which are few.
    """
    stated = {row: value for row, seen in enumerate(evidence) if (value := rule.value(seen))}
    numbers = {value: number for number, value in enumerate(dict.fromkeys(stated.values()))}
    table = np.zeros((len(numbers), len(numbers)), dtype=bool)
    table[np.triu_indices(len(numbers), 1)] = [
        rule.differ(*two) for two in combinations(numbers, 2)
    ]
    own = np.array([numbers[value] for value in stated.values()], dtype=int)
    rows = torch.from_numpy(np.array(list(stated), dtype=int))
    return rows, torch.from_numpy((table | table.T)[np.ix_(own, own)])
