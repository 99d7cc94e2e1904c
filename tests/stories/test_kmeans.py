import random
from datetime import date

import pytest
from sklearn.metrics import adjusted_rand_score

from hgcn.corpora.ecb_xml import read_ecb
from hgcn.records.document import Document
from hgcn.runtime.params import read_yaml
from hgcn.stories.datelines import day_of
from hgcn.stories.kmeans import TopicsParams, group_texts
from hgcn.stories.tfidf import DocumentFrequencies
from tests.import_graph import ROOT
from tests.support import SAMPLE, outside_data

DOCUMENTS = read_ecb(SAMPLE)
TEXTS = [document.text for document in DOCUMENTS if document.split != "train"]
STORIES = [document.topic for document in DOCUMENTS if document.split != "train"]


def story(number):
    return [t for t, name in zip(TEXTS, STORIES, strict=True) if name == STORIES[number]]


def group(texts, k=None, floor=0.1, **more):
    grouping = TopicsParams(
        k={"dev": None, "test": None}, min_similarity=floor, background=0, dates=True
    )
    return group_texts(texts, grouping, DocumentFrequencies(), k=k, **more)


def test_it_finds_the_stories_and_their_number():
    assert adjusted_rand_score(STORIES, group(TEXTS)) == 1


@pytest.mark.parametrize("k", [1, 2, 7, 12])
def test_a_given_k_is_kept(k):
    assert len(set(group(TEXTS, k))) == k


def test_order_and_copies_change_nothing():
    mixed = random.Random(0).sample(TEXTS + TEXTS[:3], len(TEXTS) + 3)
    assert dict(zip(mixed, group(mixed), strict=True)) == dict(
        zip(TEXTS, group(TEXTS), strict=True)
    )


def test_unrelated_texts_stay_apart():
    assert sorted(group(TEXTS[::3])) == [0, 1, 2, 3]
    assert group(TEXTS[:1]) == [0]


def test_the_default_grouping_on_ecb_plus_dev():
    corpus = read_ecb(outside_data("ECB_PLUS"))
    train, dev = ([d for d in corpus if d.split == split] for split in ("train", "dev"))
    params = TopicsParams(**read_yaml(ROOT / "params.yaml")["topics"])
    frequencies = DocumentFrequencies.of(document.text for document in train)
    found = group_texts([d.text for d in dev], params, frequencies, dates=list(map(day_of, dev)))
    assert adjusted_rand_score([d.topic for d in dev], found) >= 0.98


def test_texts_with_no_words():
    assert len(group(["", "the of", "...", TEXTS[0]])) == 4


def test_a_story_of_hundreds_stays_whole_beside_others():
    chance, words = random.Random(0), TEXTS[0].split()
    retold = [" ".join(chance.sample(words, len(words) * 2 // 3)) for _ in range(300)]
    labels = group(retold + story(-1))
    assert len(set(labels[:300])) == len(set(labels[300:])) == 1
    assert labels[0] != labels[-1]


def test_like_reports_a_year_apart_are_two_stories():
    days = [date(2020, 1, 1), date(2020, 1, 2), date(2021, 6, 1)]
    first, second, third = group(story(0), dates=days)
    assert first == second != third
    assert len(set(group(story(0), dates=[days[0], None, None]))) == 1


@pytest.mark.parametrize(
    ("fields", "day"),
    [
        ({"text": "May 1, 2020", "date": "2021-03-04T10:00:00Z"}, date(2021, 3, 4)),
        ({"text": "Ferry sinks\r\nPublished Sept. 3rd, 2019\r\nIt sank."}, date(2019, 9, 3)),
        ({"text": "Tuesday , 16 December 2008 13 : 45"}, date(2008, 12, 16)),
        ({"text": "The ferry that sank on May 1, 1990 was found by two divers."}, None),
        ({"text": "", "date": "4 Mar 2024"}, date(2024, 3, 4)),
        ({"text": "01/02/2020"}, None),
        ({"text": "2020-13-45"}, None),
    ],
)
def test_the_day_of_a_document(fields, day):
    assert day_of(Document(**fields)) == day
