"""What the release at 9469642 stored, read from the repository's history."""

import json
import subprocess

import h5py
import numpy as np
import pytest

import hgcn
from hgcn.encoders.features import Features
from tests.import_graph import ROOT
from tests.support import ecb_plus_dev_scores

FILES = "adapter detector model rescorer".split()


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    for name in ["settings.json", *(f"{part}.safetensors" for part in FILES)]:
        line = ["git", "show", f"9469642:hgcn/packaged/{name}"]
        if (shown := subprocess.run(line, cwd=ROOT, capture_output=True)).returncode:
            pytest.skip("needs the repository's history")
        (folder / name).write_bytes(shown.stdout)
    assert json.loads((folder / "settings.json").read_text())["version"] == 1
    return hgcn.load(folder)


def test_a_model_folder_of_version_1_resolves_raw_text(released):
    texts = [
        "A ferry sank off Lesbos on Monday.",
        "Ten died when a ferry sank near Lesbos on Monday.",
    ]
    event = released.resolve(texts).events[0]
    assert [mention.text for mention in event.mentions] == ["sank", "sank"]
    assert all(0.5 < mention.confidence < 1 for mention in event.mentions)


def test_it_keeps_its_scores(released):
    assert ecb_plus_dev_scores(released) == pytest.approx({"event": 85.7, "entity": 86.4}, abs=1.5)


def test_a_features_file_of_version_1_opens(tmp_path):
    top, middle = np.ones((2, 3), np.float16), np.zeros((2, 3), np.float16)
    origin = {"encoder": "e", "revision": "r", "window": 1, "story_window": 0, "adapter": None}
    with h5py.File(path := tmp_path / "features.h5", "w") as file:
        file.attrs.update(version=1, origin=json.dumps(origin | {"precision": "bf16"}))
        file["name"], file["detection/name"] = top, middle
    assert {name: np.array(v).tolist() for name, v in Features(path).items()} == {
        "name": [top.tolist(), middle.tolist()]
    }
