import random
import subprocess
import sys

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from hgcn.corpora.ecb_xml import read_ecb
from hgcn.stories.collection import find_stories
from hgcn.stories.model import StoryModel
from hgcn.training.stories import train_story_model
from tests.import_graph import ROOT
from tests.stories.support import (
    PARAMS,
    TEXTS,
    TOPICS,
    chunks_of,
    collect,
    find,
    shape,
    stories,
    story,
)
from tests.support import LINK_CASES, outside_data

CASES = {name: case for name, case in LINK_CASES.items() if case.keys() & {"stories", "copies"}}


@pytest.mark.parametrize("name", CASES)
def test_the_counts_of_stories_and_copies(name):
    case = CASES[name]
    originals = collect(case["documents"]).originals
    found = {
        "stories": len(set(stories(case["documents"]))),
        "copies": len(originals) - len(set(originals)),
    }
    stated = found.keys() & case.keys()
    assert stated
    assert {key: found[key] for key in stated} == {key: case[key] for key in stated}


@pytest.mark.parametrize("method", ["model", "kmeans"])
def test_it_finds_the_stories_and_their_number(method):
    assert stories(TEXTS, method=method) == shape(TOPICS)


@pytest.mark.parametrize("k", [1, 2, 7, 12])
def test_k_means_keeps_a_given_k(k):
    assert len(set(stories(TEXTS, method="kmeans", k=k))) == k


@pytest.mark.parametrize("method", ["model", "kmeans"])
def test_order_and_copies_change_nothing(method):
    mixed = random.Random(0).sample(TEXTS + TEXTS[:3], len(TEXTS) + 3)
    found = dict(zip(mixed, stories(mixed, method=method), strict=True))
    assert shape([found[text] for text in TEXTS]) == stories(TEXTS, method=method)


def test_unrelated_texts_stay_apart():
    assert stories(TEXTS[::3]) == [0, 1, 2, 3]


@pytest.mark.parametrize("method", ["model", "kmeans"])
def test_collections_with_little_in_them(method):
    assert stories([], method=method) == []
    assert stories(TEXTS[:1], method=method) == [0]
    assert stories(["", "", TEXTS[0]], method=method) == [0, 1, 2]
    assert len(stories(["the of", "..."], method=method)) == 2


def test_a_document_with_no_sentences_is_alone_whatever_its_title():
    empty = {"text": "", "title": TEXTS[0][:200]}
    assert stories([empty, empty, TEXTS[0]]) == [0, 1, 2]


def test_a_story_of_hundreds_stays_whole_beside_others():
    chance, words = random.Random(0), TEXTS[0].split()
    kept = (sorted(chance.sample(range(len(words)), len(words) * 2 // 3)) for _ in range(300))
    retold = [" ".join(words[n] for n in numbers) for numbers in kept]
    assert stories(retold + story(-1)) == [0] * 300 + [300] * 3


def test_like_reports_a_year_apart_are_two_stories():
    texts = ["A fire damaged a warehouse in Corley.", "Crews fought a Corley warehouse fire."]
    for day, expected in (("2020-01-02", [0, 0]), ("2021-06-01", [0, 1])):
        dated = [{"text": texts[0], "date": "2020-01-01"}, {"text": texts[1], "date": day}]
        assert stories(dated) == expected


def test_a_title_counts():
    texts = ["Rescuers are still searching.", "Ten people are feared dead."]
    titles = ["Ferry Aurora sinks off Corvo", "Corvo ferry Aurora sinks in storm"]
    assert stories(texts) == [0, 1]
    assert stories([{"text": a, "title": b} for a, b in zip(texts, titles, strict=True)]) == [0, 0]


def test_a_document_joins_a_given_topic_only_if_asked():
    first, second, third = story(0)
    texts = [{"text": first, "topic": "a"}, {"text": second, "topic": "a"}, third, TEXTS[-1]]
    assert find(texts) == ["a", "a", "story-1", "story-2"]
    assert find(texts, join_topics=True) == ["a", "a", "a", "story-1"]
    texts[1]["topic"] = "b"
    names = find(texts, join_topics=True)
    assert names[:2] == ["a", "b"]
    assert names[2] in ("a", "b")


@pytest.mark.parametrize("method", ["model", "kmeans"])
def test_a_chunk_holds_the_probability_of_each_pair(method):
    texts = [{"text": text, "topic": "all"} for text in (*story(0)[:2], TEXTS[-1])]
    [chunk] = chunks_of(texts, method)
    if method == "kmeans":
        assert chunk.same_incident is None
        return
    order = np.argsort([passage.document for passage in chunk.passages])
    matrix = chunk.same_incident[np.ix_(order, order)]
    assert (matrix > 0.5).tolist() == [[1, 1, 0], [1, 1, 0], [0, 0, 1]]
    assert matrix.diagonal().tolist() == [1, 1, 1]
    assert matrix[0, 1] < 1 or matrix[0, 2] > 0


def test_inference_does_not_import_scikit_learn():
    code = "import sys, hgcn.inference.model_folder; print('sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT) == "False\n"


def test_too_few_incidents_train_no_model():
    labelled = [{"text": text, "topic": topic} for text, topic in zip(TEXTS, TOPICS, strict=True)]
    assert train_story_model(collect(labelled), 0) is None


def test_training_on_ecb_plus_and_grouping_its_dev_split(tmp_path):
    corpus = read_ecb(outside_data("ECB_PLUS"))
    train, dev = ([d for d in corpus if d.split == split] for split in ("train", "dev"))
    trained = train_story_model(collect(d.model_dump() for d in train), 0)
    trained.save(tmp_path / "stories.safetensors")
    assert StoryModel.load(tmp_path / "stories.safetensors") == trained
    collection = collect(d.model_dump(exclude={"topic"}) for d in dev)
    for model in (trained, StoryModel.load()):
        found = find_stories(collection, PARAMS, model)
        assert adjusted_rand_score([d.topic for d in dev], found) >= 0.97
