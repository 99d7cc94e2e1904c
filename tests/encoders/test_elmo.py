import json
import shutil

import h5py
import pytest
import torch
from torch.testing import assert_close

from hgcn.encoders import elmo_files
from hgcn.encoders.elmo import ElmoEncoder
from hgcn.runtime import download
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Hardware
from parity.random_elmo import FULL_SIZE, elmo_options, write_random_elmo
from tests.support import outside_data, singletons_f1

CPU = Hardware(torch.device("cpu"), "fp32")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    options = elmo_options(filters=[4, 4, 8], cells=12, width=8)
    return write_random_elmo(tmp_path_factory.mktemp("elmo"), options)


@pytest.fixture
def reference():
    folder = outside_data("ELMO_REFERENCE").resolve()
    return folder, ElmoEncoder(elmo_files.locate(str(folder / "lm_weights.hdf5")), CPU)


def test_the_top_layer_matches_the_reference(reference):
    folder, encoder = reference
    # Only the first sentence of each list was read with a fresh state.
    sentences = [each[0].split() for each in json.loads((folder / "sentences.json").read_text())]
    assert len(sentences) == 3
    for number, layers in enumerate(encoder.layers(sentences)):
        with h5py.File(folder / f"lm_embeddings_{number}.hdf5") as file:
            expected = torch.cat(list(torch.tensor(file["0"][()])), dim=1)
        assert_close(layers[:, -1], expected, atol=1e-5, rtol=0)


def test_the_word_layer_matches_the_reference(reference):
    folder, encoder = reference
    words = (folder / "vocab_test.txt").read_text(encoding="utf-8").split()
    with h5py.File(folder / "elmo_token_embeddings.hdf5") as file:
        expected = torch.tensor(file["embedding"][()])
    spelt = [{"<S>": (256,), "</S>": (257,)}.get(word, tuple(word.encode())) for word in words]
    assert_close(encoder.characters(spelt), expected, atol=1e-5, rtol=0)


def test_the_pipeline_runs_on_the_reference_model(reference, project):
    project.set({"embed.encoder": str(reference[0] / "lm_weights.hdf5"), "adapt.epochs": 0})
    project.set({"train.epochs": 12}).run("adapt")  # its vectors are random, and say little
    with h5py.File(project / "data/features.h5") as file:
        assert "lm_weights" in file.attrs["origin"]
    assert json.loads((project / "metrics/summary.json").read_text())["test"]["event"] > (
        singletons_f1(project, "event") + 5
    )


def test_a_sentence_depends_on_neither_its_batch_nor_the_past(tiny):
    encoder, sentence = ElmoEncoder(tiny, CPU), ("It", "rains")
    [alone] = encoder.layers([sentence])
    among = encoder.encode_sentences([("x" * 70, "é", "a", "b"), sentence, ("Yes",)])
    assert alone.shape == (2, 3, 16)
    assert_close(among[sentence], alone.mean(1))


def test_the_full_size_architecture(tmp_path):
    encoder = ElmoEncoder(write_random_elmo(tmp_path, FULL_SIZE), CPU)
    (tmp_path / "weights.hdf5").unlink()
    [layers] = encoder.layers([["It", "rains"]])
    assert layers.shape == (2, 3, 1024)
    assert layers.isfinite().all()


def test_the_published_model_downloads_once(tiny, server, tmp_path, monkeypatch):
    folder, address = server
    monkeypatch.setattr(elmo_files, "_ADDRESS", address + "/{model}_{file}")
    monkeypatch.setattr(download, "cache_folder", lambda: tmp_path / "cache")
    for path in (tiny.options, tiny.weights):
        shutil.copy(path, folder / f"2x4096_512_2048cnn_2xhighway_5.5B_{path.name}")
    first = elmo_files.locate("elmo-5.5B")
    shutil.rmtree(folder)
    assert elmo_files.locate("elmo-5.5b") == first
    assert first.digest() == tiny.digest()
    with pytest.raises(InputError, match="HTTP 404.*set embed.encoder"):
        elmo_files.locate("elmo")


def test_broken_files(tiny, tmp_path):
    (weights := tmp_path / "my_weights.hdf5").write_bytes(tiny.weights.read_bytes()[:999])
    with pytest.raises(InputError, match="neither my_options.json nor options.json"):
        elmo_files.locate(str(weights))
    shutil.copy(tiny.options, tmp_path / "my_options.json")
    with pytest.raises(InputError, match="not readable as HDF5"):
        ElmoEncoder(elmo_files.locate(str(weights)), CPU)
