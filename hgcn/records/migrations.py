"""Bringing what an earlier release stored up to date. Each function changes its input in place."""

from typing import Any

Fields = dict[str, Any]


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
        fields["frequencies"] = fields.pop("background")
        fields["version"] = 2


def _rename_standardiser(weights: Fields) -> None:
    for name in ("mean", "scale"):
        weights[f"standardiser.{name}"] = weights.pop(f"word_{name}")
