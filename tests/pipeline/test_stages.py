"""The stage commands in turn, on the sample corpus with a tiny encoder."""

import json
import random
import re
import shutil

import pytest

from hgcn.corpora.ecb_archive import SENTENCE_LIST
from hgcn.runtime.params import read_yaml
from tests.import_graph import ROOT
from tests.support import SAMPLE, read_jsonl, write_jsonl

MODEL = "data/model.safetensors"


def contents(project, pattern):
    return {path.name: path.read_bytes() for path in project.folder.glob(pattern)}


def test_the_metrics_have_the_public_shape_and_agree_with_the_conll_files(finished):
    metrics = json.loads((finished / "metrics/test.json").read_text())
    assert list(metrics) == ["event", "entity"]
    for kind, scores in metrics.items():
        assert list(scores) == ["conll_f1", "muc", "bcub", "ceafe", "lea"]
        files = [f"data/predictions/test.{kind}.{side}.conll" for side in ("key", "response")]
        assert json.loads(finished.output("score", *files, "--json")) == scores


def test_the_lemma_baseline(finished):
    named = {}
    for document in read_jsonl(finished / "data/predictions/test.lemma.jsonl"):
        for mention in document["mentions"]:
            word = document["text"][mention["start"] : mention["end"]]
            named.setdefault(word, []).append(mention["cluster"])
    assert set(named["Firefighters"]) == set(named["firefighters"]) != set(named["Soldiers"])
    assert len(set(named["destroyed"])) == 2  # one for each story


def test_the_same_seed_gives_the_same_bytes(setting):
    finished, project = setting
    project.run()
    assert contents(project, "data/export/*") == contents(finished, "data/export/*")
    assert contents(project, "metrics/*") == contents(finished, "metrics/*")
    assert contents(project, MODEL) == contents(finished, MODEL)


@pytest.mark.parametrize("change", [{"seed": 1}, {"alpha_evn": 0.7}, {"alpha_ent": 0.7}])
def test_these_params_train_another_model(finished, project, change):
    project.set(change).output("train")
    assert contents(project, MODEL) != contents(finished, MODEL)


ABLATIONS = list(read_yaml(ROOT / "tables.yaml")["systems"].items())[1:]


@pytest.mark.parametrize(("name", "overrides"), ABLATIONS)
def test_each_ablation_runs_and_learns_differently(paper, tmp_path, name, overrides):
    project = paper.copy(tmp_path / "project").override(overrides)
    project.output("train")
    project.output("predict")
    assert contents(project, "metrics/training.csv") != contents(paper, "metrics/training.csv")


@pytest.fixture(params=["finished", "paper"])
def setting(request, tmp_path):
    """A finished run of each setting, and a copy to change."""
    original = request.getfixturevalue(request.param)
    return original, original.copy(tmp_path / "project")


def scramble_test_split(corpus):
    """Keep only the words, the mention spans and their kinds. Names and stories are mixed up."""
    chance, paths = random.Random(0), sorted((corpus / "36").iterdir())
    rows = (corpus / SENTENCE_LIST).read_text()
    for number, path in zip(chance.sample(range(100, 200), len(paths)), paths, strict=True):
        xml = path.read_text()
        xml = re.sub(r'note="\w+"', lambda _: f'note="{chance.randrange(3)}"', xml)
        xml = re.sub(r"ACTION_[A-Z]+", "NEG_ACTION_STATE", xml)
        xml = re.sub(r"(HUMAN_PART|NON_HUMAN|LOC|TIME)_[A-Z]+", "LOC_OTHER", xml)
        if path.stem.endswith("plus"):
            xml = re.sub(r'(sentence="0"[^>]*>)[^<]*', lambda m: f"{m[1]}{chance.random()}", xml)
        topic, old = chance.randrange(37, 46), path.stem.removeprefix("36_")
        new = f"{number}{old.lstrip('0123456789')}"
        rows = rows.replace(f"36,{old},", f"{topic},{new},")
        (corpus / f"{topic}_{new}.xml").write_text(xml)
        path.unlink()
    (corpus / SENTENCE_LIST).write_text(rows)


def predicted_clusters(project):
    clusters = {}
    for document in read_jsonl(project / "data/predictions/test.jsonl"):
        for mention in document["mentions"]:
            clusters.setdefault(mention["cluster"], set()).add((document["text"], mention["start"]))
    return set(map(frozenset, clusters.values()))


def test_no_label_or_name_of_the_test_split_leaks(setting):
    finished, project = setting
    scramble_test_split(shutil.copytree(SAMPLE, project / "scrambled"))
    project.set({"corpus": "scrambled"}).run()
    assert contents(project, "metrics/test.json") != contents(finished, "metrics/test.json")
    assert contents(project, "data/*.safetensors") == contents(finished, "data/*.safetensors")
    expected = predicted_clusters(finished)
    assert len({len(cluster) for cluster in expected}) > 2
    assert predicted_clusters(project) == expected


def test_documents_and_topics_that_lack_a_kind(setting):
    _, project = setting
    documents = read_jsonl(project / "data/corpus.jsonl")
    for document in documents:
        kind = "event" if document["topic"].endswith("plus") else "entity"
        keep = not document["id"].startswith(("1_1", "36_1"))
        document["mentions"] = [m for m in document["mentions"] if keep and m["kind"] == kind]
    write_jsonl(project / "data/corpus.jsonl", documents)
    predicted = read_jsonl(project.run("annotate") / "data/predictions/test.jsonl")
    expected = [len(d["mentions"]) for d in documents if d["split"] == "test"]
    assert [len(document["mentions"]) for document in predicted] == expected
