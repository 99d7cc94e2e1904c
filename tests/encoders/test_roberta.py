import shutil

import pytest
import torch
from torch.testing import assert_close
from transformers import BertConfig, RobertaConfig, RobertaModel

from hgcn.encoders.auto_model import load_auto_model
from hgcn.encoders.pretrained import load_pretrained
from hgcn.encoders.quantisation import Int8Linear
from hgcn.encoders.roberta import Roberta, _attend, _attend_from_first
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import read_yaml
from tests.import_graph import ROOT

DEFAULT = read_yaml(ROOT / "params.yaml")["embed"]


@pytest.mark.parametrize("size", ["tiny", "full"])
def test_it_equals_the_model_in_transformers(tiny_roberta, size):
    name = str(tiny_roberta) if size == "tiny" else DEFAULT["encoder"]
    own = load_pretrained(name, DEFAULT["revision"])
    reference = load_auto_model(own.folder, own.folder)
    assert isinstance(own.model, Roberta)
    words = ["O'Brien", "naïve", "</s>", "<pad>", "<mask>", "1,000", "😀"]
    assert (pieces := own.split(words)) == reference.split(words)
    for field in ("opening", "separator", "unknown", "layers", "width"):
        assert getattr(own, field) == getattr(reference, field)
    rows = [[own.opening, *sum(some, []), own.separator] for some in (pieces[:2], pieces)]
    with torch.no_grad():
        assert_close(own.states(rows), reference.states(rows), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("file", ["model.safetensors", "tokenizer.json"])
def test_a_file_cut_short_is_reported(tiny_roberta, tmp_path, file):
    path = shutil.copytree(tiny_roberta, tmp_path / "cut") / file
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match="cut is damaged"):
        load_pretrained(str(path.parent), "main")


@pytest.mark.skipif(not Hardware.choose("auto").int8, reason="needs a processor with AVX2")
def test_eight_bits_stay_close_despite_huge_channels():
    torch.manual_seed(0)
    weight, bias, rows = torch.randn(48, 64), torch.randn(48), torch.randn(200, 64)
    rows[:, 3] += 100
    rows[:, 7] *= 20
    weight[:, 7] /= 20
    exact = rows @ weight.T + bias
    found = Int8Linear(weight, bias, rows[:100])(rows)
    assert (found - exact).std() < 0.03 * exact.std(0).mean()


@pytest.mark.skipif(not Hardware.choose("auto").int8, reason="needs a processor with AVX2")
def test_the_largest_products_do_not_overflow():
    sample = torch.tensor([[1.0], [-1.0]]).expand(2, 64)
    found = Int8Linear(torch.ones(16, 64), torch.zeros(16), sample)(torch.ones(16, 64))
    assert_close(found, torch.full((16, 16), 64.0), atol=0.01, rtol=0)


@pytest.mark.parametrize("pieces", [1, 16, 37])
@pytest.mark.parametrize("size", [1, 30])  # at 30, scores are far above the first piece's
def test_attention_from_the_first_piece_equals_softmax(pieces, size):
    torch.manual_seed(0)
    row = torch.randn(pieces, 3, 4, 8) * size
    assert_close(_attend_from_first(row), _attend(row), atol=1e-3, rtol=1e-3)


def test_another_kind_of_tokeniser_is_read_as_it_is(tiny_roberta, tiny_bert, tmp_path):
    folder = shutil.copytree(tiny_bert, tmp_path / "mixed")
    config = RobertaConfig.from_pretrained(tiny_roberta)
    config.vocab_size = BertConfig.from_pretrained(tiny_bert).vocab_size
    RobertaModel(config).save_pretrained(folder)
    words = ["ferry", "sank"]
    expected = load_pretrained(str(tiny_bert), "main").split(words)
    assert load_pretrained(str(folder), "main").split(words) == expected
