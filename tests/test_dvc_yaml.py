import subprocess
import sys
from pathlib import Path

import pytest

from hgcn.params import TOP_LEVEL_KEYS, read_yaml
from tests.import_graph import ROOT, imported_names, reachable
from tests.support import STAGE_NAMES

STAGES = read_yaml(ROOT / "dvc.yaml")["stages"]


def test_each_stage_is_a_command():
    assert list(STAGES) == STAGE_NAMES


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_lists_exactly_the_source_it_imports(stage):
    listed = set()
    for dep in map(Path, STAGES[stage]["deps"]):
        if dep.parts[0] in ("hgcn", "stages"):
            inside = (path.relative_to(ROOT) for path in (ROOT / dep).glob("[!_]*.py"))
            listed |= {dep} if dep.suffix else set(inside)
    assert listed == reachable(Path(f"stages/{stage.replace('-', '_')}.py"))


def test_every_param_is_tracked_and_only_train_reads_the_alphas():
    tracked = {name: stage.get("params", []) for name, stage in STAGES.items()}
    assert {key for keys in tracked.values() for key in keys} == TOP_LEVEL_KEYS
    assert read_yaml(ROOT / "params.yaml").keys() == TOP_LEVEL_KEYS
    assert [name for name, keys in tracked.items() if "alpha_evn" in keys] == ["train"]


def test_train_imports_neither_spacy_nor_dvc():
    files = reachable(Path("stages/train.py"))
    libraries = {name.split(".")[0] for file in files for name in imported_names(ROOT / file)}
    assert "torch" in libraries
    assert not libraries & {"spacy", "dvc"}


def test_the_command_line_loads_no_heavy_library():
    code = "import sys, hgcn.cli; print({'torch', 'spacy', 'numpy', 'dvc'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT) == "set()\n"
