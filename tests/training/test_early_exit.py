import pytest
import torch
from torch.testing import assert_close

from hgcn.encoders.loading import load_encoder
from hgcn.encoders.lora import Adapter
from hgcn.inference.model_folder import ModelFolder
from hgcn.runtime.hardware import Hardware

SENTENCE = [["A", "ferry", "sank", "."]]


@pytest.fixture(scope="module")
def with_exit(finished, tmp_path_factory):
    project = finished.copy(tmp_path_factory.mktemp("exit") / "project")
    return project.set({"adapt.exit_layer": 1, "adapt.learning_rate": 0.01}).run("adapt")


def test_the_fast_encoder_stops_at_the_exit_and_detects_as_the_full_one_does(with_exit):
    folder = ModelFolder.load(with_exit / "data/export")
    params, hardware = folder.model.settings.features.params, Hardware.choose("fp32")
    full, fast = (load_encoder(params, folder.adapter, "", hardware, fast=f) for f in (False, True))
    assert [len(encoder.backbone.states([[0, 9, 2]])) for encoder in (full, fast)] == [3, 2]
    (top, middle), (early, same) = (
        encoder.encode_together([SENTENCE])[0][0].chunk(2, 1) for encoder in (full, fast)
    )
    assert_close(middle, same)
    assert not torch.allclose(top, early, atol=0.1)
    assert folder.adapter.early_exit().outer.weight.any()  # it starts from zero


def test_a_folder_holds_a_scorer_for_each_depth(with_exit):
    folder = ModelFolder.load(with_exit / "data/export")
    assert [f.model.settings.features.fast for f in (folder, folder.fast())] == [False, True]
    assert folder.fast().digest() != folder.digest()


def test_a_folder_with_no_exit_runs_as_it_is(finished):
    folder = ModelFolder.load(finished / "data/export")
    assert folder.fast() is folder
    assert not Adapter.load(finished / "data/adapter.safetensors").settings.exit_layer


def test_an_exit_that_the_encoder_cannot_have_is_refused(project, tiny_bert):
    assert "expected 1 to 1" in project.set({"adapt.exit_layer": 2}).error("adapt")
    project.set({"adapt.exit_layer": 1, "embed.encoder": str(tiny_bert)})
    assert "needs a RoBERTa encoder" in project.invoke("adapt").stderr
