"""Bringing what an earlier release stored up to date. Each function changes its input in place."""

from math import log
from typing import Any

Fields = dict[str, Any]
_ROLES = ("arg0", "arg1", "location", "time")


def migrate_folder_settings(fields: Fields) -> None:
    if fields.get("version") == 1:
        # Rescoring made no measurable difference, so `rescorer.safetensors` is left unread.
        fields.get("predict", {}).pop("rescoring_budget", None)
        # The packaged story model takes the place of the neighbour graph.
        unset = {"dev": None, "test": None}
        fields["topics"] = {"method": "model", "threshold": 0.6, "k": unset}
        fields["version"] = 2


def migrate_detector(fields: Fields, weights: Fields) -> None:
    if fields.get("version") == 1:
        _rename_standardiser(weights)
        fields["version"] = 2


def migrate_model(fields: Fields, weights: Fields) -> None:
    if fields.get("version") == 1:
        _rename_standardiser(weights)
        del fields["model"]["cosine_noise"]
        # The scorer now chooses a pronoun's antecedent, in place of rules that it beats.
        learned = fields["model"]["scorer"] == "similarities"
        fields["model"]["within_document"] = "learned" if learned else "rules"
        fields["pair_features"] = _features_of_version_1(fields["model"])
        # Its confidence was sigmoid(0.7 × the margin in logits), with no calibration.
        fields["calibration"] = {
            kind: [0.7, -0.7, 0, -0.7, 0.7 * log(threshold / (1 - threshold))]
            for kind, threshold in fields["thresholds"].items()
        }
        fields["frequencies"] = fields.pop("background")
        fields["version"] = 2


def _rename_standardiser(weights: Fields) -> None:
    for name in ("mean", "scale"):
        weights[f"standardiser.{name}"] = weights.pop(f"word_{name}")


def _features_of_version_1(model: Fields) -> list[str]:
    """They had no names, and stood in this order."""
    return [
        *("span", "nearby events", "nearby entities", "head lemma", "lemmas", "trigrams"),
        *("same tag", "same document", "same sentence", "same initial cluster"),
        *(f"both have {role}" for role in _ROLES),
        *("mention tfidf", "dependents tfidf", "sentence tfidf", "document tfidf"),
        *(["sent head", "sent tree"] if model["sentence_gcn"] != "none" else []),
        *(["doc"] if model["document"] != "none" else []),
        *(f"{role} cluster" for role in _ROLES if model["cluster_vectors"]),
    ]
