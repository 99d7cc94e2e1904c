import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close
from transformers import AutoModel, AutoTokenizer

from hgcn.annotation.records import Annotation
from hgcn.encoders.params import EncoderParams
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.encoders.windows import plan_windows
from hgcn.hardware import Hardware
from tests.support import tree


@given(st.lists(st.integers(0, 90)), st.integers(1, 60), st.integers(4, 40))
def test_windows_keep_every_piece_once_and_respect_the_limit(lengths, size, limit):
    windows = list(plan_windows(lengths, size=size, limit=limit))
    assert [piece for window in windows for piece in window.keep] == list(range(sum(lengths)))
    assert all(len(w.read) <= limit and set(w.keep) <= set(w.read) for w in windows)


def test_windows_hold_whole_sentences():
    windows = plan_windows([3, 4, 5, 20], size=8, limit=30)
    assert [window.read for window in windows] == [range(7), range(7, 12), range(12, 32)]


def annotation(sentences, parsed):
    trees = {i: tree(" ".join("w/NN/ROOT/-1" for _ in sentences[i])) for i in parsed}
    empty = {"mentions": [], "links": [], "initial_clusters": []}
    return Annotation(version=1, fingerprint="", sentences=sentences, trees=trees, **empty)


def encoder(folder, window):
    hardware = Hardware(torch.device("cpu"), "fp32")
    return TransformerEncoder(
        EncoderParams(encoder=str(folder), revision="main", window=window), hardware
    )


@pytest.mark.parametrize(("window", "text", "first"), [(1, "cat a", 1), (60, "an cat a", 3)])
def test_a_word_is_the_mean_of_its_pieces_over_all_layers(tiny_bert, window, text, first):
    inputs = AutoTokenizer.from_pretrained(tiny_bert)(text, return_tensors="pt")
    with torch.no_grad():
        layers = AutoModel.from_pretrained(tiny_bert)(**inputs, output_hidden_states=True)
    pieces = sum(layers.hidden_states)[0] / 3
    expected = torch.stack([pieces[first : first + 3].mean(0), pieces[first + 3]])
    documents = [annotation([["an"], ["cat", "a"]], [1]), annotation([["padding"] * 5], [0])]
    assert_close(encoder(tiny_bert, window).encode(documents)[0], expected)


def test_nothing_is_cut_from_a_long_sentence(tiny_bert):
    documents = [annotation([["word"] * 199 + [last]], [0]) for last in ("end", "\u200b")]
    first, second = encoder(tiny_bert, 1).encode(documents)
    assert first.shape == second.shape == (200, 32)
    assert second.isfinite().all()
    assert not torch.allclose(first[-2], second[-2])


def test_a_document_with_no_mentions(tiny_bert):
    documents = [annotation([["a"]], []), annotation([], [])]
    assert [v.shape for v in encoder(tiny_bert, 1).encode(documents)] == [(0, 32), (0, 32)]
