import pytest

from hgcn.records.document import KINDS
from hgcn.training.detector import labelled_sentences
from tests.support import annotate, marked


@pytest.mark.parametrize(
    ("corpus", "slept"),
    [("ecb-plus", "neither"), ("gum", "event neither"), ("gvc", "event entity neither")],
)
def test_an_unmarked_word_is_a_negative_only_for_exhaustive_kinds(spacy_pipeline, corpus, slept):
    document = marked("[Ann] {left} and a dog slept .").model_copy(update={"corpus": corpus})
    [[sentence]] = labelled_sentences([document], annotate([document], spacy_pipeline))

    def classes(word):
        names = zip(("event", "entity", "neither"), sentence.allowed[word, 0], strict=True)
        return " ".join(name for name, is_allowed in names if is_allowed)

    assert [classes(0), classes(1), classes(5)] == ["entity", "event", slept]


def test_a_later_corpus_meets_the_first_at_the_head(spacy_pipeline):
    texts = {"ecb-plus": "The [mayor] {left} .", "gum": "[The mayor of the town] {left} ."}
    documents = [marked(text).model_copy(update={"corpus": name}) for name, text in texts.items()]
    _, [phrase] = labelled_sentences(documents, annotate(documents, spacy_pipeline))
    may_be_entity = phrase.allowed[..., KINDS.index("entity")]
    assert [bool(may_be_entity[span]) for span in ((1, 0), (0, 4), (4, 0))] == [True, True, False]
