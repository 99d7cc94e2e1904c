import gc

import spacy

from hgcn.annotation.parser import parse
from hgcn.annotation.segmentation import segment
from hgcn.annotation.spacy_model import DEFAULT_MODEL, find_pipeline, is_default
from hgcn.records.document import Document
from tests.support import ARTICLES

ODD = [
    ["Paris"],
    ["He", "flew", "to", "New", "York"],
    ["York", "City", "sued", "the", "Bank", "of"],
    ["John", " ", "Smith", "met", "\n", "Ann", "Lee", " "],
    "The U.S. Department of Health and Human Services paid $ 3.2 billion in May 2020".split(),
    "gon na ai n't nothin' 😀 Ünïcode 東京 -LRB- ` `` ... etc. @x #y SYM".split(),
]


def test_the_trees_are_those_of_spacy_as_it_comes(spacy_pipeline, monkeypatch):
    texts = [Document(text=path.read_text("utf-8")) for path in sorted(ARTICLES.glob("*.txt"))]
    sentences = ODD + [s for t in texts for s in segment(t, spacy_pipeline.tokenizer).sentences]
    assert is_default(spacy_pipeline)
    found = list(parse(spacy_pipeline, sentences))
    monkeypatch.setattr("hgcn.annotation.parser.is_default", lambda _: False)
    assert found == list(parse(spacy.load(find_pipeline(DEFAULT_MODEL)), sentences))
    assert found[1].ner_tags == ["", "", "", "GPE", "GPE"]
    assert list(parse(spacy_pipeline, [])) == []


def test_spacys_activations_do_not_wait_for_the_next_sweep(spacy_pipeline):
    gc.collect()
    gc.disable()
    try:
        list(parse(spacy_pipeline, ODD))
        assert not [each for each in gc.get_objects() if type(each).__name__ == "ParserStepModel"]
    finally:
        gc.enable()
