"""The pipeline under the real DVC, in a scratch repository."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest

from tests.import_graph import ROOT
from tests.support import Project


@pytest.fixture(scope="module")
def repository(finished, tmp_path_factory):
    folder = finished.copy(tmp_path_factory.mktemp("dvc") / "repository").folder
    for name in ("hgcn", "stages", "corpora"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("dvc.yaml", ".gitignore", ".dvcignore"):
        shutil.copy(ROOT / name, folder)
    with pytest.MonkeyPatch.context() as patch, chdir(folder):
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        patch.setenv("DVC_NO_ANALYTICS", "1")
        Project(folder).set({"corpus": "corpora/sample"}).output("locate")
        shell("git init && git config user.name test && git config user.email test@localhost")
        shell("dvc init && dvc commit --force && git add . && git commit -m start")
        yield Project(folder)


def shell(command):
    result = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout + result.stderr


def test_an_experiment_on_alpha_reruns_only_what_it_must(repository):
    assert "up to date" in shell("dvc repro")
    log = shell("dvc exp run --temp --name alpha -S alpha_evn=0.1")
    ran = [line.split("'")[1] for line in log.splitlines() if line.startswith("Running stage")]
    assert ran[0] == "train"
    assert "predict" in ran
    assert set(ran) <= {"train", "train-fast", "predict", "score", "export"}
    assert shell("git status --porcelain") == ""
    assert "dev event" in repository.output("compare", "workspace", "alpha")
    assert "absent: not a folder, an experiment" in repository.error("compare", "alpha", "absent")


def test_tables_resume_where_they_stopped(repository):
    (repository / "preset.txt").write_text("train.epochs=1\n")
    (repository / "few.yaml").write_text("preset: preset.txt\nseeds: [0]\nsystems:\n  Full: []\n")
    repository.output("tables", "few.yaml")
    [first] = (line for line in shell("git show-ref").splitlines() if "tables-" in line)
    with (repository / "few.yaml").open("a") as file:
        file.write("  Shared: [model.sentence_gcn=shared]\n")
    table = repository.output("tables", "few.yaml")
    experiments = [line for line in shell("git show-ref").splitlines() if "tables-" in line]
    assert len(experiments) == 2
    assert first in experiments
    assert table == (repository / "metrics/few.md").read_text(encoding="utf-8")
    systems = [row.split("|")[2].strip() for row in table.splitlines()[2:]]
    assert systems == ["Full", "Shared", "Lemma baseline"] * 2


def stale_after_editing(path):
    before = path.read_bytes()
    try:
        path.write_bytes(before + b"\n")
        return set(json.loads(subprocess.check_output(["dvc", "status", "--json"])))
    finally:
        path.write_bytes(before)


def test_what_an_edit_makes_stale(repository, tiny_roberta):
    assert not stale_after_editing(repository / "hgcn/stages/common.py")
    assert stale_after_editing(repository / "hgcn/model/gcn.py") == {
        "train",
        "train-fast",
        "predict",
    }
    repository.output("locate")  # as `dvc commit` has made copies of its links
    assert stale_after_editing(tiny_roberta / "config.json") == {
        "locate",
        "adapt",
        "embed",
        "train-fast",
    }
