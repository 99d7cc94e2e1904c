import math
import shutil

import pytest
import torch
from torch.testing import assert_close
from transformers import AutoModel

from hgcn.encoders.features import Features
from hgcn.encoders.lora import Adapter, AdapterSettings, trainable
from hgcn.records.jsonl import read_documents, write_records
from hgcn.runtime.tensors import gold_pairs
from hgcn.training.encoder import CosineLoss, with_lora
from tests.support import read_jsonl, write_jsonl

ADAPTER = "data/adapter.safetensors"


def test_the_loss_worked_by_hand():
    # Mentions 0 and 1 corefer, at cosine 0.6. Mention 2 is at cosines 0 and 0.8 from them.
    cosines = torch.tensor([[1, 0.6, 0], [0.6, 1, 0.8], [0, 0.8, 1]])
    together, apart = 1 / 2, 1 / math.sqrt(2)
    costs = [math.log1p(math.exp(wrong_way)) for wrong_way in (-1, -5, 3)]
    expected = (together * costs[0] + apart * (costs[1] + costs[2])) / (together + 2 * apart)
    assert CosineLoss()(cosines, *gold_pairs(torch.tensor([4, 4, 9]))).item() == pytest.approx(
        expected
    )


@pytest.mark.parametrize("encoder", ["tiny_bert", "tiny_roberta"])
def test_tuning_lowers_the_loss(project, request, encoder):
    project.set({"adapt.closing_epochs": 0, "embed.encoder": str(request.getfixturevalue(encoder))})
    lines = (
        project.set({"adapt.epochs": 24, "adapt.learning_rate": 0.01}).output("adapt").splitlines()
    )
    assert float(lines[-1].split()[-1]) < 0.9 * float(lines[0].split()[-1])


def test_a_stored_adapter_merges_into_the_same_function(tiny_bert, tmp_path):
    tuned = with_lora(AutoModel.from_pretrained(tiny_bert), 4).eval()
    for weight in trainable(tuned).values():
        weight.data.normal_(std=0.1)
    Adapter(trainable(tuned), AdapterSettings(rank=4)).save(tmp_path / "adapter")
    base, ids = AutoModel.from_pretrained(tiny_bert), torch.tensor([[2, 9, 12, 3]])
    assert not torch.allclose(base(ids)[0], tuned(ids)[0], atol=1e-2)
    Adapter.load(tmp_path / "adapter").merge_into(base)
    assert_close(base(ids)[0], tuned(ids)[0], atol=1e-4, rtol=0)


def test_only_the_training_split_is_read(finished, project):
    documents = read_jsonl(project / "data/corpus.jsonl")
    write_jsonl(project / "data/corpus.jsonl", [d for d in documents if d["split"] == "train"])
    project.output("adapt")
    assert (project / ADAPTER).read_bytes() == (finished / ADAPTER).read_bytes()


def test_a_model_refuses_vectors_from_another_adapter(project):
    project.set({"seed": 1}).output("adapt")
    project.output("embed")
    assert "with adapter" in project.error("predict")


def test_an_adapter_fits_only_its_own_encoder(project, tiny_bert):
    project.set({"embed.encoder": str(shutil.copytree(tiny_bert, project / "other"))})
    assert "adapter.safetensors: made for another encoder" in project.invoke("embed").stderr


def test_held_out_stories_are_encoded_before_they_are_learnt_from(project):
    def held_out():
        project.output("adapt")
        vectors = Features(project / "data/held_out.h5")
        return {name: outputs.coreference.tobytes() for name, outputs in vectors.items()}

    before, adapter = held_out(), (project / ADAPTER).read_bytes()
    documents = read_documents(project / "data/corpus.jsonl")
    unseen = [document for document in documents if document.fingerprint() in before]
    assert {document.split for document in unseen} == {"train"}
    for mention in (mention for document in unseen for mention in document.mentions):
        mention.cluster = mention.kind
    write_records(project / "data/corpus.jsonl", documents)
    assert held_out() == before
    assert (project / ADAPTER).read_bytes() != adapter
