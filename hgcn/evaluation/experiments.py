"""Running variants of the pipeline as DVC experiments, each only once."""

import hashlib
import subprocess
import sys
from pathlib import Path

from dvc.repo import Repo
from pydantic import Field, ValidationError

from hgcn.evaluation.runs import Run
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text
from hgcn.runtime.params import Params, read_yaml

_SOURCE = ("hgcn/", "stages/")


class Variants(Params):
    """Overrides of `params.yaml`: a file of them for all systems, and then each system's own."""

    preset: Path | None = None
    seeds: list[int] = Field(min_length=1)
    systems: dict[str, list[str]] = Field(min_length=1)


def run_variants(path: Path) -> dict[str, list[Run]]:
    """Each system's runs, one for each seed. Runs that finished earlier are not repeated."""
    try:
        variants = Variants.model_validate(read_yaml(path))
    except ValidationError as error:
        raise InputError(path, error) from error
    preset = read_text(variants.preset).split() if variants.preset else []
    # Experiments then take these stages' outputs from the cache.
    _dvc("repro", "topics")
    runs: dict[str, list[Run]] = {system: [] for system in variants.systems}
    # A seed at a time, so that an interrupted job has something of every system.
    for seed in variants.seeds:
        for system, overrides in variants.systems.items():
            print(f"{system}, seed {seed}", file=sys.stderr, flush=True)
            runs[system].append(_run_once([*preset, *overrides, f"seed={seed}"]))
    return runs


def _run_once(overrides: list[str]) -> Run:
    name = f"tables-{_digest(overrides)}"
    if name not in _finished():
        _dvc("exp", "run", "--temp", "--name", name, *(f"--set-param={o}" for o in overrides))
    if name not in _finished():
        raise InputError(" ".join(overrides), "the experiment did not finish; see above")
    return Run(name)


def _digest(overrides: list[str]) -> str:
    """Covers the params, the corpus and the stages' source, so a stale run is never reused."""
    stages = read_yaml(Path("dvc.yaml"))["stages"].values()
    sources = {Path(dep) for stage in stages for dep in stage["deps"] if dep.startswith(_SOURCE)}
    files = [Path(name) for name in ("dvc.yaml", "params.yaml", "data/corpus.jsonl")]
    files += sorted(
        file for path in sources for file in (path.rglob("*.py") if path.is_dir() else [path])
    )
    inputs = b"\0".join([*map(str.encode, overrides), *(file.read_bytes() for file in files)])
    return hashlib.sha256(inputs).hexdigest()[:10]


def _finished() -> set[str]:
    with Repo() as repo:
        by_commit = repo.experiments.ls(all_commits=True)
    return {name for experiments in by_commit.values() for name, _ in experiments}


def _dvc(*arguments: str) -> None:
    # DVC's log goes to standard error, so that standard output is the table alone.
    if subprocess.run([sys.executable, "-m", "dvc", *arguments], stdout=2).returncode:
        raise InputError(f"dvc {' '.join(arguments)}", "failed; see above")
