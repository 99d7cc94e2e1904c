"""The choice of annotators."""

from typing import Literal

from hgcn.params import Params


class Annotators(Params):
    spacy_model: str
    roles: str
    pronouns: Literal["sentence", "document"]


class AnnotateParams(Params):
    annotate: Annotators
