import io
import json
import tarfile
from itertools import product
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import BertModel

from hgcn.annotation.bert_srl import BertSrl, decode_bio, read_arguments
from hgcn.runtime.errors import InputError
from tests.support import read_jsonl, tree

LABELS = ["O", "B-ARG0", "I-ARG0", "B-ARG1", "I-ARG1"]


def write_archive(path, bert, weights=None):
    if weights is None:
        torch.manual_seed(0)
        state = BertModel.from_pretrained(bert).state_dict()
        weights = {f"bert_model.{name}": value for name, value in state.items()}
        weights["tag_projection_layer.weight"] = torch.randn(len(LABELS), 32)
        weights["tag_projection_layer.bias"] = torch.zeros(len(LABELS))
    torch.save(weights, saved := io.BytesIO())
    config = {"dataset_reader": {"bert_model_name": str(bert)}, "model": {"bert_model": str(bert)}}
    members = {
        "config.json": json.dumps(config).encode(),
        "./vocabulary/labels.txt": "\n".join(LABELS).encode(),
        "weights.th": saved.getvalue(),
    }
    with tarfile.open(path, "w:gz") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return str(path)


@given(st.integers(1, 4), st.integers(0, 999))
def test_decoding_finds_the_best_valid_sequence(length, seed):
    scores = torch.rand(length, len(LABELS), generator=torch.Generator().manual_seed(seed))
    valid = [
        list(tags)
        for tags in product(LABELS, repeat=length)
        if all(t[0] != "I" or t[2:] == p[2:] for p, t in zip(("O", *tags), tags, strict=False))
    ]
    best = max(valid, key=lambda tags: sum(scores[i, LABELS.index(t)] for i, t in enumerate(tags)))
    assert decode_bio(scores, LABELS) == best


def test_spans_become_their_heads():
    sentence = tree("the/DT/det/1 man/NN/nsubj/2 ran/VBD/ROOT/-1 in/IN/prep/2 Rome/NNP/pobj/3")
    tags = ["B-ARG0", "I-ARG0", "B-V", "B-ARGM-LOC", "I-ARGM-LOC"]
    assert list(read_arguments(sentence, tags)) == [("arg0", 1), ("location", 4)]


def test_a_sentence_longer_than_bert_is_read_around_the_predicate(tmp_path, tiny_bert):
    tags = BertSrl.load(write_archive(tmp_path / "srl.tar.gz", tiny_bert)).tag(["ab"] * 100, 90)
    assert len(tags) == 100
    assert set(tags[:69]) == {"O"} != set(tags[69:])


def test_the_annotate_stage_asks_about_noun_events(project, tiny_bert):
    project.set({"annotate.roles": write_archive(project / "srl.tar.gz", tiny_bert)})
    before = read_jsonl(project / "data/annotations.jsonl")
    project.output("annotate")
    after = read_jsonl(project / "data/annotations.jsonl")
    events = [(a, a["mentions"][link[0]]) for a in after for link in a["links"]]
    assert "NN" in {a["trees"][str(m["sentence"])]["tags"][m["head"]] for a, m in events}
    assert after != before


def test_pickled_code_is_refused_and_never_runs(tmp_path, tiny_bert):
    class Marker:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    with pytest.raises(InputError, match="holds more than tensors"):
        BertSrl.load(write_archive(tmp_path / "srl.tar.gz", tiny_bert, {"weight": Marker()}))
    assert not (tmp_path / "ran").exists()


def test_broken_archives(tmp_path, tiny_bert):
    path = tmp_path / "srl.tar.gz"
    with pytest.raises(InputError, match="must be parse, allennlp or"):
        BertSrl.load(str(path))
    with pytest.raises(InputError, match="cannot build"):
        BertSrl.load(write_archive(path, tiny_bert, {}))
    write_archive(path, tiny_bert)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(InputError, match="not a readable archive"):
        BertSrl.load(str(path))
