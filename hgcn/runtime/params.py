"""Reading `params.yaml`. Each package declares the section that it uses."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML, YAMLError

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text

TOP_LEVEL_KEYS = frozenset(
    """corpus seed precision alpha_evn alpha_ent annotate adapt embed topics detector
    model train predict""".split()
)
Precision = Literal["auto", "bf16", "fp32"]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
LearningRate = Annotated[float, Field(gt=0, le=1)]


class Params(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        content = YAML(typ="safe").load(read_text(path))
    except YAMLError as error:
        raise InputError(path, f"broken YAML: {error}") from error
    if not isinstance(content, dict):
        raise InputError(path, "expected a mapping of keys to values")
    return content


def read_params[P: Params](path: Path, schema: type[P]) -> P:
    """Read and check the top-level keys that `schema` names."""
    content = read_yaml(path)
    if unknown := content.keys() - TOP_LEVEL_KEYS:
        raise InputError(path, f"unknown key {', '.join(sorted(map(str, unknown)))}")
    try:
        return schema(**{key: content[key] for key in content.keys() & schema.model_fields})
    except ValidationError as error:
        raise InputError(path, error) from error
