"""The encoder that the params name, with its LoRA weights."""

import numpy as np
import torch

from hgcn.annotation.records import Annotation
from hgcn.encoders import elmo_files
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.elmo import ElmoEncoder
from hgcn.encoders.features import Views
from hgcn.encoders.params import EncoderParams
from hgcn.encoders.precision import halve_frozen_layers, quantise
from hgcn.encoders.roberta import Roberta
from hgcn.encoders.stories import encode_story
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.errors import InputError
from hgcn.hardware import Hardware


class WordEncoder:
    def __init__(
        self, chosen: EncoderParams, adapter: Adapter, source: object, hardware: Hardware
    ) -> None:
        """`source` names the adapter in errors."""
        self._window, self._is_tuned = chosen.story_window, bool(adapter.weights)
        self._encoder: ElmoEncoder | TransformerEncoder
        if elmo_files.is_elmo(chosen.encoder) and not self._is_tuned:
            self._encoder = ElmoEncoder(files := elmo_files.locate(chosen.encoder), hardware)
            self.files = files.weights
        else:
            self._encoder = load_transformer(chosen, adapter, source, hardware)
            self.files = self._encoder.backbone.folder
            if self._is_tuned:
                self._encoder.add_middle_layers()
        self.revision = self._encoder.revision

    @torch.inference_mode()
    def read(self, story: list[Annotation]) -> dict[str, Views]:
        """By fingerprint, and in the precision that a features file keeps."""
        # What is read together follows the content, and not the documents' names or order.
        by_name = {a.fingerprint: a for a in sorted(story, key=lambda a: a.fingerprint)}
        if isinstance(self._encoder, TransformerEncoder):
            encoded = encode_story(self._encoder, list(by_name.values()), window=self._window)
        else:
            encoded = self._encoder.encode(list(by_name.values()))
        halves = (matrix.half().numpy() for matrix in encoded)
        views = (Views(*np.hsplit(m, 2)) if self._is_tuned else Views(m, m) for m in halves)
        return dict(zip(by_name, views, strict=True))


def load_transformer(
    chosen: EncoderParams, adapter: Adapter, source: object, hardware: Hardware
) -> TransformerEncoder:
    misfit = InputError(source, f"made for another encoder than {chosen.encoder}; train it again")
    if elmo_files.is_elmo(chosen.encoder):
        raise misfit
    encoder = TransformerEncoder(chosen, hardware)
    if adapter.weights:
        if adapter.settings.revision != encoder.revision:
            raise misfit
        adapter.merge_into(encoder.model)
        encoder.read_top_layer()
        if hardware.int8 and isinstance(encoder.model, Roberta):
            quantise(encoder, torch.bfloat16 if hardware.precision == "bf16" else torch.float)
    if hardware.precision == "bf16":
        halve_frozen_layers(encoder.model)
    return encoder
