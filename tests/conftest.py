import shutil
import string
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import torch
from hypothesis import settings
from tokenizers.pre_tokenizers import ByteLevel
from transformers import (
    BertConfig,
    BertModel,
    BertTokenizer,
    RobertaConfig,
    RobertaModel,
    RobertaTokenizer,
)

import hgcn
from hgcn.annotation.spacy_model import DEFAULT_MODEL, load_pipeline
from tests.import_graph import ROOT
from tests.support import SAMPLE, Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """A process in which Ray has run can no longer fork."""
    items.sort(key=lambda item: item.path.name == "test_ray.py")


@pytest.fixture(scope="session")
def spacy_pipeline():
    return load_pipeline(DEFAULT_MODEL)


@pytest.fixture(scope="session")
def resolver():
    """The packaged model."""
    return hgcn.load()


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A random encoder of 64 positions with a piece for each letter, so windows are needed."""
    folder = tmp_path_factory.mktemp("bert-uncased")
    letters = string.ascii_lowercase + string.digits + string.punctuation
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    vocabulary = {piece: number for number, piece in enumerate(pieces)}
    BertTokenizer(vocab=vocabulary, model_max_length=64).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=64,
    )
    BertModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_roberta(tmp_path_factory):
    """The same, but of the kind that runs without transformers."""
    folder = tmp_path_factory.mktemp("roberta")
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", *sorted(ByteLevel.alphabet())]
    vocabulary = {piece: number for number, piece in enumerate(pieces)}
    RobertaTokenizer(vocab=vocabulary, merges=[]).save_pretrained(folder)
    torch.manual_seed(0)
    config = RobertaConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=66,
        initializer_range=0.1,
    )
    RobertaModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _own_checkpoints(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGCN_CHECKPOINTS", str(tmp_path_factory.mktemp("checkpoints")))
        yield


@pytest.fixture(scope="session")
def finished(tmp_path_factory, tiny_roberta):
    """The sample corpus after every stage. Tests that change anything take `project`."""
    folder = tmp_path_factory.mktemp("finished")
    shutil.copy(ROOT / "params.yaml", folder)
    small = {"adapt.epochs": 2, "embed.story_window": 40}
    return (
        Project(folder)
        .set({"corpus": str(SAMPLE), "embed.encoder": str(tiny_roberta), **small})
        .run()
    )


@pytest.fixture(scope="session")
def paper(finished, tmp_path_factory):
    """The same, in the paper's setting."""
    project = finished.copy(tmp_path_factory.mktemp("paper") / "project")
    project.override((ROOT / "presets/paper.txt").read_text().split())
    return project.set({"topics.k.dev": None, "topics.k.test": None}).run("annotate")


@pytest.fixture
def project(finished, tmp_path):
    return finished.copy(tmp_path / "project")


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A folder, and the local address that serves it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = tmp_path / "served"
    folder.mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield folder, f"http://127.0.0.1:{http.server_port}"
        http.shutdown()
