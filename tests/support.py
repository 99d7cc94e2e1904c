"""Builders and runners that several test modules use."""

import json
import os
import re
import shutil
import textwrap
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from hgcn.annotation.annotator import AnnotateParams, MentionAnnotator
from hgcn.annotation.parser import parse_documents
from hgcn.annotation.segmentation import segment
from hgcn.cli import main
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.corpora.splits import read_splits
from hgcn.evaluation.metrics import score
from hgcn.evaluation.partitions import partition_of, score_documents
from hgcn.records.annotation import Tree
from hgcn.records.document import Document, Mention
from hgcn.stages.common import STAGES
from tests.import_graph import ROOT

SAMPLE = ROOT / "corpora" / "sample"
ARTICLES = ROOT / "corpora" / "articles"
STAGE_NAMES = list(STAGES)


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


def marked(markup):
    """A document from text with [entities] and {events}, a sentence a line."""
    mentions = [
        Mention(
            kind="entity" if match[0][0] == "[" else "event",
            start=match.start() - 2 * number,
            end=match.end() - 2 * number - 2,
        )
        for number, match in enumerate(re.finditer(r"\[.*?\]|\{[^}]*\}", markup))
    ]
    text = re.sub(r"[][{}]", "", markup)
    tokens, sentences = ([m.span() for m in re.finditer(p, text)] for p in (r"\S+", ".+"))
    return Document(text=text, mentions=mentions, tokens=tokens, sentences=sentences)


def annotate(documents, pipeline, pronouns="sentence"):
    link = MentionAnnotator(AnnotateParams(spacy_model="", roles="parse", pronouns=pronouns))
    segments = {str(n): segment(d, pipeline.tokenizer) for n, d in enumerate(documents)}
    return [
        link(a, segments[a.fingerprint].mention_spans) for a in parse_documents(pipeline, segments)
    ]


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
        return Project(shutil.copytree(self.folder, folder, symlinks=True))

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

    def invoke(self, *arguments, stdin=None):
        with chdir(self.folder):
            return CliRunner().invoke(
                main, list(map(str, arguments)), stdin, catch_exceptions=False
            )

    def output(self, *arguments, stdin=None):
        result = self.invoke(*arguments, stdin=stdin)
        assert result.exit_code == 0, result.output
        return result.stdout

    def run(self, first="locate"):
        for stage in STAGE_NAMES[STAGE_NAMES.index(first) :]:
            self.output(stage)
        return self

    def error(self, *arguments):
        """The one line with which a command fails."""
        result = self.invoke(*arguments)
        assert result.exit_code == 1
        [line] = result.stderr.splitlines()
        return line


def _curly(text):
    return re.sub(r'"(?=\w)', "“", text).replace('"', "”").replace("'", "’")


AS_SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "wrapped": lambda text: "\r\n".join(textwrap.fill(line, 60) for line in text.split("\n")),
    "curly quotes": _curly,
    "emoji": lambda text: "🚨 " + text.replace(".\n", ". 👍🏽\n").replace(" said", " ⚠️ said"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", " \n\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "odd spaces": lambda text: text.replace(". ", ".  ").replace(" the ", "\u00a0the\t"),
}


def singletons_f1(project, kind):
    """What a model that links nothing scores on the test split."""
    key = partition_of(read_splits(project / "data/corpus.jsonl", ["test"])["test"], kind)
    return score(key, {mention: mention for mention in key}).conll_f1


def ecb_plus_dev_scores(resolver):
    """CoNLL F1 with given mentions, and the resolver's own stories."""
    key = [d for d in read_ecb(outside_data("ECB_PLUS")) if d.split == "dev"]
    result = resolver.resolve(d.model_copy(update={"topic": None}) for d in key)
    response = [
        d.given.labelled(d.story, d.given.mentions, [m.cluster for m in d.mentions])
        for d in result.documents
    ]
    return {kind: scores.conll_f1 for kind, scores in score_documents(key, response).items()}


# Small invented collections, with model-labelled links and counts of stories and copies.
LINK_CASES = {case["name"]: case for case in read_jsonl(ROOT / "tests/links.jsonl")}
