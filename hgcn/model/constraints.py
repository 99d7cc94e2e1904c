"""Pairs of mentions that plainly differ, however alike their vectors are."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import torch
from torch import Tensor

from hgcn.annotation.conflicts.evidence import Evidence, Rule, gather
from hgcn.annotation.conflicts.rules import RULES
from hgcn.annotation.facts import mention_facts
from hgcn.annotation.lexicon import SPEECH
from hgcn.annotation.name_parts import is_headline
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import Kind

Placed = list[tuple[Annotation, AnnotatedMention]]


@dataclass(frozen=True)
class Conflicts:
    fixed: Tensor  # (mentions, mentions)
    parties: Parties | None  # of events

    @classmethod
    def of(cls, kind: Kind, mentions: Placed, others: Placed, links: list[Tensor]) -> Conflicts:
        """`links` has (2, L) for each role: a mention, and one of the `others`."""
        fixed = torch.zeros(len(mentions), len(mentions), dtype=torch.bool, device="cpu")
        evidence = gather(mentions)
        for rule in RULES[kind].values():
            stating, differ = apply_rule(rule, evidence)
            fixed[stating[:, None], stating] |= differ
        parties = Parties.of(mentions, others, links) if kind == "event" else None
        return cls(fixed.to(torch.get_default_device()), parties)

    def under(self, others: Tensor) -> Tensor:
        """The pairs in conflict, given the other kind's clusters."""
        return self.fixed | self.parties.differ(others) if self.parties else self.fixed


@dataclass(frozen=True)
class Parties:
    """Who takes part in each event. The entity clusters say who "he" or "the mayor" is."""

    events: int
    agents: Tensor  # (2, L): an event, and its Arg0
    patients: Tensor  # and its Arg1
    speakers: Tensor  # the agents of reporting events
    names: Tensor  # (2, N): an entity mention, and a number for each spelling of its surname

    @classmethod
    def of(cls, events: Placed, entities: Placed, links: list[Tensor]) -> Parties:
        agents, patients, *_ = links
        says = torch.tensor([a.head_lemma(m) in SPEECH for a, m in events], dtype=torch.bool)
        is_sure = [not is_headline(a.trees[m.sentence]) for a, m in events]  # or else misparsed
        sure = agents[:, torch.tensor(is_sure, dtype=torch.bool)[agents[0]]]
        numbers: dict[str, int] = {}
        names = [
            (entity, numbers.setdefault(spelling, len(numbers)))
            for entity, (annotation, mention) in enumerate(entities)
            for spelling in mention_facts(annotation, mention)["surname"]
        ]
        named = torch.tensor(names, dtype=torch.long).view(-1, 2).T
        return cls(len(events), sure, patients, agents[:, says[agents[0]]], named)

    def differ(self, clusters: Tensor) -> Tensor:
        """Statements by two speakers, and the deeds of two named people, unless each is in both."""
        entities, spellings = self.names
        surnames = _table(clusters[entities], spellings, len(clusters))
        agents, patients, speakers = (
            _table(events, clusters[fillers], self.events, len(clusters))
            for events, fillers in (self.agents, self.patients, self.speakers)
        )
        acts = (agents @ surnames).any(1)
        return _disagree(speakers) | _disagree((agents + patients) @ surnames * acts[:, None])


def _table(rows: Tensor, columns: Tensor, height: int, width: int = 0) -> Tensor:
    width = width or (int(columns.max()) + 1 if len(columns) else 0)
    table = torch.zeros(height, width, device=rows.device)
    table[rows, columns] = 1
    return table


def _disagree(table: Tensor) -> Tensor:
    """From the values that each mention states, the pairs that both state some and share none."""
    return table.any(1).outer(table.any(1)) & (table @ table.T == 0)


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
