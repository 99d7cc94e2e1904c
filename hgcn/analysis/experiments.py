"""Running variants of the pipeline as DVC experiments, each only once."""

import hashlib
import subprocess
import sys
from pathlib import Path

from dvc.repo import Repo
from pydantic import Field, ValidationError

from hgcn.analysis.runs import Run
from hgcn.errors import InputError
from hgcn.params import Params, read_yaml


class Variants(Params):
    """Each system's overrides of `params.yaml`. The others are compared with the first."""

    seeds: list[int] = Field(min_length=1)
    systems: dict[str, list[str]] = Field(min_length=1)


def run_variants(path: Path) -> dict[str, list[Run]]:
    """Each system's runs, one for each seed. Runs that finished earlier are not repeated."""
    try:
        variants = Variants.model_validate(read_yaml(path))
    except ValidationError as error:
        raise InputError(path, error) from error
    _dvc("repro")
    runs: dict[str, list[Run]] = {system: [] for system in variants.systems}
    # A seed at a time, so that an interrupted job has something of every system.
    for seed in variants.seeds:
        for system, overrides in variants.systems.items():
            print(f"{system}, seed {seed}", file=sys.stderr, flush=True)
            runs[system].append(_run_once([*overrides, f"seed={seed}"]))
    return runs


def _run_once(overrides: list[str]) -> Run:
    # The lock file covers the code, the data and the params, so a stale run is never reused.
    inputs = Path("dvc.lock").read_bytes() + "\n".join(overrides).encode()
    name = f"tables-{hashlib.sha256(inputs).hexdigest()[:10]}"
    if name not in _finished():
        _dvc("exp", "run", "--temp", "--name", name, *(f"--set-param={o}" for o in overrides))
    if name not in _finished():
        raise InputError(" ".join(overrides), "the experiment did not finish; see above")
    return Run(name)


def _finished() -> set[str]:
    with Repo() as repo:
        by_commit = repo.experiments.ls(all_commits=True)
    return {name for experiments in by_commit.values() for name, _ in experiments}


def _dvc(*arguments: str) -> None:
    if subprocess.run([sys.executable, "-m", "dvc", *arguments], stdout=sys.stderr).returncode:
        raise InputError(f"dvc {' '.join(arguments)}", "failed; see above")
