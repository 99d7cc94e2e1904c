from types import SimpleNamespace

import pytest

from hgcn.annotation import spacy_model
from hgcn.annotation.parser import parse
from hgcn.annotation.segmentation import segment
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.evaluation.components import within_document_links
from hgcn.inference.model_folder import PACKAGED, ModelFolder
from hgcn.records.annotation import head_word
from hgcn.runtime.errors import InputError
from tests.support import annotate, marked, outside_data, tree


@pytest.fixture
def annotated(spacy_pipeline):
    return lambda markup, **how: annotate([marked(markup)], spacy_pipeline, **how)[0]


def test_the_head_is_no_preposition_or_quote():
    phrase = tree("""in/IN/ROOT/-1 "/``/punct/0 New/NNP/compound/3 York/NNP/pobj/0""")
    assert head_word(phrase, [0, 1, 2, 3]) == 3
    assert head_word(phrase, [0, 1]) == 0


def test_a_sentence_keeps_its_words_and_has_one_root(spacy_pipeline):
    words = ["He", "didn't", "go", ".", "She", "stayed", "."]
    [parsed] = parse(spacy_pipeline, [words])
    assert parsed.words == words
    assert parsed.parents.count(-1) == 1


def test_links_reach_conjuncts_and_the_members_of_a_group(annotated):
    found = annotated("No mention here .\n[Ann] and [Bob] {met} a group of [soldiers] [in Rome] .")
    assert found.links == [(2, "arg0", 0), (2, "arg0", 1), (2, "arg1", 3), (2, "location", 4)]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("[Tara Reid] {left} .\n[Reid] {left} with [her] dog .", [0, 1, 0, 3, 0]),
        ("[Barack Obama] thanked [him] .", [0, 1]),
        ("A red [car] hit a blue [car] .", [0, 1]),
        ("A red [car] stopped .\nThe [car] burned .", [0, 0]),
        ("We met the [woman] [who] won .", [0, 0]),
    ],
)
def test_within_document_clusters(annotated, markup, expected):
    assert annotated(markup).initial_clusters == expected


def test_pronouns_may_be_left_to_the_scorer(annotated):
    markup = "[Tara Reid] left with [her] dog .\n[Reid] smiled ."
    assert annotated(markup, pronouns="document").initial_clusters == [0, 1, 0]


def test_only_marked_and_fully_annotated_sentences_are_parsed(spacy_pipeline):
    document = marked("One .\nTwo .\n[Three] .")
    document.annotated = [(0, 5)]
    [found] = annotate([document], spacy_pipeline)
    assert (list(found.trees), found.complete) == ([0, 2], [0])


def test_within_document_precision_on_dev(spacy_pipeline):
    dev = [document for document in read_ecb(outside_data("ECB_PLUS")) if document.split == "dev"]
    shipped = ModelFolder.load(PACKAGED).settings.annotate.pronouns
    pairs = list(zip(dev, annotate(dev, spacy_pipeline, shipped), strict=True))
    links = within_document_links(pairs)
    assert links["precision"] >= 92
    assert links["recall"] >= 22


def test_mentions_that_split_tokens_or_cross_sentences(spacy_pipeline):
    document = marked("one t[wo thr]ee {four\nfive}")
    assert segment(document, spacy_pipeline.tokenizer).mention_spans == [
        ("entity", 0, [1, 2]),
        ("event", 0, [3]),
    ]


def test_an_unknown_spacy_model():
    with pytest.raises(InputError, match="en_absent: neither an installed"):
        load_pipeline("en_absent")


def test_a_wrong_download_is_refused_and_not_kept(server, tmp_path, monkeypatch):
    served, address = server
    (served / "noarch").mkdir()
    (served / "noarch" / f"{spacy_model._PACKAGE}.conda").write_text("cut short")
    monkeypatch.setattr("rattler.Channel", lambda _: SimpleNamespace(base_url=f"{address}/"))
    monkeypatch.setattr(spacy_model, "cache_folder", lambda: tmp_path / "cache")
    with pytest.raises(InputError, match="not the expected file"):
        spacy_model._downloaded()
    assert not list((tmp_path / "cache").iterdir())
