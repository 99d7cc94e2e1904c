"""Runs that are killed, that fill the disk, or that meet another run."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hgcn.checkpoints import Checkpoints
from hgcn.resolving.reading import Reader
from tests.support import ARTICLES

RESOLVE = ["resolve", ARTICLES, "--model", "data/export", "-o", "out.jsonl"]
RESUMED = "Going on from a checkpoint"
KILL = """
import os, hgcn.adaptation.tuner as tuner, hgcn.checkpoints as checkpoints
tuner._CHECKPOINT_SECONDS, save, saved = 0, checkpoints.Checkpoints.save, []
def save_and_die(*arguments):
    saved.append(save(*arguments))
    if len(saved) == {}:
        os.kill(os.getpid(), 9)
checkpoints.Checkpoints.save = save_and_die
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))"


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("HGCN_CHECKPOINTS", str(folder := tmp_path / "checkpoints"))
    return folder


def start(project, prelude, *arguments):
    line = [sys.executable, "-B", "-c", f"{prelude}\nfrom hgcn.cli import main; main()", *arguments]
    return subprocess.Popen(line, cwd=project.folder, stderr=subprocess.PIPE, text=True)


def kill(project, *arguments, after):
    process = start(project, KILL.format(after), *arguments)
    errors = process.communicate()[1]
    assert process.returncode == -signal.SIGKILL, errors


def files(project):
    return {path: path.read_bytes() for path in project.folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("stage", "after"), [("adapt", 8), ("train-rescorer", 1), ("train", 1)])
def test_killed_training_resumes_to_the_same_bytes(project, kept, stage, after):
    before = files(project)
    kill(project, stage, after=after)
    assert RESUMED in project.output(stage)
    assert files(project) == before
    assert not list(kept.iterdir())


def test_a_checkpoint_serves_only_its_own_run(project, kept):
    kill(project, "train", after=1)
    assert RESUMED not in project.set({"seed": 1}).output("train")
    topics = (project / "data/topics.json").read_text()
    (project / "data/topics.json").write_text(topics.replace("dev-0", "dev-00"))
    assert RESUMED not in project.set({"seed": 0}).output("train")
    (project / "data/topics.json").write_text(topics)
    [state] = kept.glob("*/*")
    whole = state.read_bytes()
    state.write_bytes(whole[:-9] + bytes([whole[-9] ^ 1]) + whole[-8:])
    assert RESUMED not in project.output("train")


def test_a_killed_resolve_reads_only_what_is_left(project, kept, monkeypatch):
    parts, read = [], Reader.read
    monkeypatch.setattr(Reader, "read", lambda *given: parts.append(given[1]) or read(*given))

    def resolve(*flags):
        parts.clear()
        project.output(*RESOLVE, *flags)
        return len(parts), (project / "out.jsonl").read_bytes()

    count, whole = resolve()
    kill(project, *RESOLVE, after=2)
    assert resolve("--fast")[0] == count
    assert resolve() == (count - 2, whole)
    assert not list(kept.iterdir())


@pytest.mark.parametrize(
    ("arguments", "output"),
    [(["embed"], "features.h5"), (["train"], "model.safetensors"), (RESOLVE, "out.jsonl")],
)
def test_a_full_disk_is_reported_and_no_output_changes(project, arguments, output):
    (project / "out.jsonl").write_text("earlier")
    before, process = files(project), start(project, FULL_DISK, *arguments)
    errors = process.communicate()[1]
    assert process.returncode == 1, errors
    assert "Traceback" not in errors
    assert errors.endswith(f"{output}: File too large\n")
    assert files(project) == before


def test_two_runs_at_once_both_give_the_right_result(project):
    before = files(project)
    for process in [start(project, "", "train") for _ in range(2)]:
        errors = process.communicate()[1]
        assert process.returncode == 0, errors
    assert files(project) == before


def test_only_checkpoints_left_for_a_week_are_swept(kept):
    for name in ("old.checkpoint", "new.checkpoint", "old.other"):
        Path(kept, name).mkdir(parents=True)
    for path in kept.glob("old.*"):
        os.utime(path, (0, 0))
    with Checkpoints():
        assert {path.name for path in kept.iterdir()} == {"new.checkpoint", "old.other"}
