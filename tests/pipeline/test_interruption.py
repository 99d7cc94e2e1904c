"""Runs that are killed, that fill the disk, or that meet another run."""

import os
import signal
import subprocess
import sys

import pytest

from hgcn.inference.pipeline import Pipeline
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.training.loop import Epoch
from tests.support import ARTICLES

RESOLVE = ["resolve", ARTICLES, "--model", "data/export", "-o", "out.jsonl"]
RESUMED = "Going on from a checkpoint"
KILL = """
import os, hgcn.training.loop as loop, hgcn.runtime.checkpoints as checkpoints
loop._CHECKPOINT_SECONDS, save, saved = 0, checkpoints.Checkpoints.save, []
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


@pytest.mark.parametrize(
    ("stage", "after"), [("adapt", 2), ("adapt", 5), ("train-detector", 3), ("train", 2)]
)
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
    (project / "data/topics.json").write_text(topics.replace("dev-story-1", "dev-story-01"))
    assert RESUMED not in project.set({"seed": 0}).output("train")
    (project / "data/topics.json").write_text(topics)
    [state] = kept.glob("*/*")
    whole = state.read_bytes()
    state.write_bytes(whole[:-9] + bytes([whole[-9] ^ 1]) + whole[-8:])
    assert RESUMED not in project.output("train")


def test_a_killed_resolve_reads_only_what_is_left(project, kept, monkeypatch):
    parts, read = [], Pipeline.__call__
    monkeypatch.setattr(Pipeline, "__call__", lambda *given: parts.append(given[1]) or read(*given))

    def resolve():
        parts.clear()
        project.output(*RESOLVE)
        return len(parts), (project / "out.jsonl").read_bytes()

    count, whole = resolve()
    kill(project, *RESOLVE, after=2)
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


def test_only_our_own_checkpoints_left_for_a_week_are_swept(kept):
    Checkpoints().save(cache_key("old"), {}, Epoch())
    theirs = {kept / "run.checkpoint", kept / f"{'0' * 32}.checkpoint", kept / "a.hgcn-checkpoint"}
    for path in theirs:
        path.mkdir()
    for path in kept.iterdir():
        os.utime(path, (0, 0))
    Checkpoints().save(new := cache_key("new"), {}, Epoch())
    with Checkpoints():
        assert set(kept.iterdir()) == theirs | {kept / f"{new}.hgcn-checkpoint"}
