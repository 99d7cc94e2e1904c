import h5py
import pytest

from hgcn.records.jsonl import read_documents
from tests.support import read_jsonl, write_jsonl


@pytest.mark.parametrize(
    ("stage", "change", "message"),
    [
        ("train", {"alpha_evn": 1.5}, "params.yaml: alpha_evn: Input should be less than or equal"),
        ("train", {"alpha_evn": float("nan")}, "params.yaml: alpha_evn"),
        ("train", {"alpha_env": 0.5}, "params.yaml: unknown key alpha_env"),
        ("train", {"model.layer": 2}, "params.yaml: unknown key model.layer"),
        ("train", {"model.tree": "half"}, "model.tree: Input should be 'pruned' or 'full'"),
        ("train", {"train.epochs": 0}, "params.yaml: train.epochs"),
        ("topics", {"topics.k.test": 99}, "params.yaml: topics.k.test is 99, for only 6"),
        ("fetch", {"corpus": "absent"}, "absent: no such folder or zip"),
        ("adapt", {"embed.encoder": "elmo"}, "ELMo cannot be tuned; set adapt.epochs to 0"),
        ("embed", {"embed.encoder": "./metrics"}, "./metrics: cannot load this encoder"),
    ],
)
def test_bad_params(project, stage, change, message):
    assert message in project.set(change).error(stage)


@pytest.mark.parametrize(
    ("stage", "path"),
    [
        ("fetch", "params.yaml"),
        ("parse", "data/corpus.zip"),
        ("annotate", "data/corpus.jsonl"),
        ("embed", "data/annotations.jsonl"),
        ("embed", "data/adapter.safetensors"),
        ("train", "data/features.h5"),
        ("train", "data/topics.json"),
        ("predict", "data/model.safetensors"),
        ("predict", "data/detector.safetensors"),
        ("score", "data/predictions/test.jsonl"),
    ],
)
def test_a_corrupt_or_missing_file_is_named_and_no_output_changes(project, stage, path):
    def files():
        return {p: p.read_bytes() for p in project.folder.rglob("*") if p.is_file()}

    content = (project / path).read_bytes()
    (project / path).write_bytes(content[: len(content) // 2] + b"\n[{")
    before = files()
    assert path in project.error(stage)
    assert files() == before
    (project / path).unlink()
    assert path in project.error(stage)


def test_files_made_from_other_documents(project):
    documents = read_jsonl(project / "data/corpus.jsonl")
    documents[0]["text"] = documents[0]["text"].replace("ferry", "yacht")
    write_jsonl(project / "data/corpus.jsonl", documents)
    assert "annotations.jsonl: made from other documents" in project.error("train")
    project.output("annotate")
    assert "features.h5: made from other documents" in project.error("train")


def test_features_made_with_other_settings(project):
    project.set({"embed.window": 50}).output("embed")
    assert "with window 50, but the model was trained on" in project.error("predict")


@pytest.mark.parametrize("path", ["data/model.safetensors", "data/features.h5"])
def test_one_wrong_bit_among_the_numbers_is_noticed(project, path):
    content, at = bytearray((project / path).read_bytes()), -9
    if path.endswith(".h5"):
        documents = read_documents(project / "data/corpus.jsonl")
        name = next(document.fingerprint() for document in documents if document.split == "dev")
        with h5py.File(project / path) as file:
            at = file[name].id.get_chunk_info(0).byte_offset
    content[at] ^= 1
    (project / path).write_bytes(content)
    assert path in project.error("predict")
