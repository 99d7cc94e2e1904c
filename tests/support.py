"""Builders and runners that several test modules use."""

import json
import os
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from hgcn.annotation.records import Tree
from hgcn.cli import STAGES, main
from tests.import_graph import ROOT

SAMPLE = ROOT / "corpora" / "sample"
STAGE_NAMES = [stage.name for stage in STAGES]


def outside_data(variable):
    if not os.environ.get(variable):
        pytest.skip(f"needs outside data: set {variable}")
    return Path(os.environ[variable])


def tree(text):
    """From `word/TAG/relation/parent[/NAME]` items. Parents count from 0; the root's is -1."""
    items = [[*item.split("/"), ""] for item in text.split()]
    words, tags, relations, parents, names = ([item[i] for item in items] for i in range(5))
    return Tree(
        words=words,
        lemmas=[word.lower() for word in words],
        tags=tags,
        relations=relations,
        parents=parents,
        name_types=names,
    )


def read_jsonl(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_jsonl(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


class Project:
    """A folder in which the stage commands run."""

    def __init__(self, folder):
        self.folder = folder

    def __truediv__(self, path):
        return self.folder / path

    def copy(self, folder):
        return Project(shutil.copytree(self.folder, folder))

    def set(self, overrides):
        yaml = YAML(typ="safe")
        params = yaml.load(self / "params.yaml")
        for dotted, value in overrides.items():
            *sections, key = dotted.split(".")
            section = params
            for name in sections:
                section = section[name]
            section[key] = value
        yaml.dump(params, self / "params.yaml")
        return self

    def override(self, lines):
        pairs = (line.split("=") for line in lines)
        return self.set({key: YAML(typ="safe").load(value) for key, value in pairs})

    def invoke(self, *arguments):
        with chdir(self.folder):
            return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def output(self, *arguments):
        result = self.invoke(*arguments)
        assert result.exit_code == 0, result.output
        return result.stdout

    def run(self, first="fetch"):
        for stage in STAGE_NAMES[STAGE_NAMES.index(first) :]:
            self.output(stage)
        return self

    def error(self, *arguments):
        """The one line with which a command fails."""
        result = self.invoke(*arguments)
        assert result.exit_code == 1
        [line] = result.stderr.splitlines()
        return line
