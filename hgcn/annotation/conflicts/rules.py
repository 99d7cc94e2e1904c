"""The rules of each kind, by name."""

from hgcn.annotation.conflicts.entities import ENTITY_RULES
from hgcn.annotation.conflicts.events import EVENT_RULES
from hgcn.annotation.conflicts.evidence import Rule
from hgcn.annotation.conflicts.names import NAME_RULES
from hgcn.records.document import Kind

RULES: dict[Kind, dict[str, Rule]] = {"entity": NAME_RULES | ENTITY_RULES, "event": EVENT_RULES}
