import random

import pytest
from sklearn.metrics import adjusted_rand_score

from hgcn.corpus.ecb_xml import read_ecb
from hgcn.topics.kmeans import group_texts
from tests.support import SAMPLE, outside_data

DOCUMENTS = read_ecb(SAMPLE)
TEXTS = [document.text for document in DOCUMENTS if document.split != "train"]
STORIES = [document.topic for document in DOCUMENTS if document.split != "train"]


def group(texts, k=None):
    return group_texts(texts, k=k, min_similarity=0.1)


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


def test_ecb_plus_dev():
    dev = [document for document in read_ecb(outside_data("ECB_PLUS")) if document.split == "dev"]
    assert adjusted_rand_score([d.topic for d in dev], group([d.text for d in dev])) >= 0.95
