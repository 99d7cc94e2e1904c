import os
import subprocess
import sys

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close
from transformers import AutoModel, AutoTokenizer

from hgcn.encoders.transformer import TransformerEncoder
from hgcn.encoders.windows import interleaved_runs, plan_windows
from hgcn.records.annotation import Annotation
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.hardware import Hardware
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


def encoder(folder, window, story_window=0):
    hardware = Hardware(torch.device("cpu"), "fp32")
    return TransformerEncoder(
        EncoderParams(
            encoder=str(folder), revision="main", window=window, story_window=story_window
        ),
        hardware,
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


def test_a_story_is_read_openings_first():
    story = [annotation([["a"]] * 5, [0, 1, 2, 4]), annotation([["b"]], [0])]
    assert interleaved_runs(story) == [[(0, 0), (0, 1), (0, 2)], [(1, 0)], [(0, 4)]]


def test_documents_of_a_story_are_read_together_with_a_separator(tiny_bert):
    inputs = AutoTokenizer.from_pretrained(tiny_bert)("a b [SEP] c", return_tensors="pt")
    with torch.no_grad():
        layers = AutoModel.from_pretrained(tiny_bert)(**inputs, output_hidden_states=True)
    pieces = sum(layers.hidden_states)[0] / 3
    story = [
        annotation([["a", "b"]], [0]),
        annotation([["x"]], []),
        annotation([["x"], ["c"]], [1]),
    ]
    first, none, last = encoder(tiny_bert, 1, story_window=10).encode(story)
    assert_close(first, pieces[1:3])
    assert_close(last, pieces[4:5])
    assert not len(none)


def test_a_cached_encoder_loads_without_asking_the_hub(resolver, server):
    code = """import sys, socket, hgcn
socket.socket.connect = lambda *_: sys.exit("it tried to connect")
print(len(hgcn.load().resolve("A ferry sank.").events))"""
    environment = os.environ | {"HF_ENDPOINT": server[1]}
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) == "1\n"
    )


def test_loading_leaves_the_logging_of_transformers_as_it_was(tiny_bert):
    from transformers.utils import logging

    logging.set_verbosity_warning()
    encoder(tiny_bert, 1)
    assert (logging.get_verbosity(), logging.is_progress_bar_enabled()) == (logging.WARNING, True)


def test_a_run_does_not_end_just_before_a_pronoun():
    document = annotation([["a"]] * 5, range(5))
    document.trees[3].words[0] = "She"
    assert list(map(len, interleaved_runs([document]))) == [4, 1]
