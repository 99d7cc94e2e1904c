import re
import subprocess
import sys
from pathlib import Path

import pytest

from hgcn.runtime.params import TOP_LEVEL_KEYS, read_yaml
from tests.import_graph import ROOT, computing_sources, imported_names, reachable
from tests.support import STAGE_NAMES

STAGES = read_yaml(ROOT / "dvc.yaml")["stages"]


def test_each_stage_is_a_command():
    assert list(STAGES) == STAGE_NAMES


def listed_sources(stage):
    listed = set()
    for dep in map(Path, STAGES[stage]["deps"]):
        if dep.parts[0] == "hgcn" and dep.parts[1] != "packaged":
            inside = (path.relative_to(ROOT) for path in (ROOT / dep).glob("[!_]*.py"))
            listed |= {dep} if dep.suffix else set(inside)
    return listed


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_lists_exactly_the_source_that_computes_its_output(stage):
    assert listed_sources(stage) == computing_sources(stage)


# The corpus readers name each fault where they find it. They take seconds, and when their
# output is the same, nothing after them reruns.
@pytest.mark.parametrize("stage", [stage for stage in STAGES if stage not in ("fetch", "parse")])
def test_no_stage_depends_on_the_wording_of_an_error_or_a_help_text(stage):
    for path in listed_sources(stage):
        assert not re.search(r"\braise \w|\bhelp=", (ROOT / path).read_text("utf-8")), path


def test_an_equation_reruns_train_and_nothing_before_it():
    for path in (ROOT / "hgcn/model").glob("[!_]*.py"):
        stages = [stage for stage in STAGES if path.relative_to(ROOT) in listed_sources(stage)]
        assert set(stages) <= {"train", "train-fast", "predict"}, path
    assert Path("hgcn/model/gcn.py") in listed_sources("train")


def test_every_param_is_tracked_and_only_train_reads_the_alphas():
    tracked = {name: stage.get("params", []) for name, stage in STAGES.items()}
    assert {key.split(".")[0] for keys in tracked.values() for key in keys} == TOP_LEVEL_KEYS
    assert read_yaml(ROOT / "params.yaml").keys() == TOP_LEVEL_KEYS
    assert [name for name, keys in tracked.items() if "alpha_evn" in keys] == [
        "train",
        "train-fast",
    ]


def test_train_imports_neither_spacy_nor_dvc():
    files = reachable(Path("stages/train.py"))
    libraries = {name.split(".")[0] for file in files for name in imported_names(ROOT / file)}
    assert "torch" in libraries
    assert not libraries & {"spacy", "dvc"}


def test_the_command_line_loads_no_heavy_library():
    code = "import sys, hgcn.cli; print({'torch', 'spacy', 'numpy', 'dvc'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT) == "set()\n"
