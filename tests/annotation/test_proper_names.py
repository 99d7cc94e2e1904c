import pytest

from hgcn.annotation.proper_names import add_proper_names
from tests.support import annotate, marked


@pytest.mark.parametrize(
    ("detected", "expected"),
    [
        ("The storm {hit} [Ohio , Kansas and Iowa] .", "hit|Ohio|Kansas|Iowa"),
        ("The storm hit [Ardley , Corvo and Tresk] on Monday .", "Ardley|Corvo|Tresk"),
        ("A silo exploded [in Dayton , Ohio] .", "in Dayton , Ohio|Ohio"),
        ("She met Nadia Ferrow 's [lawyer] .", "She|Nadia Ferrow|lawyer"),
        ("The [Boston mayor] met [Ann Lee] .", "Boston|Boston mayor|Ann Lee"),
        ("He joined [the Philadelphia Eagles] .", "He|the Philadelphia Eagles"),
        ("Lightning {struck} Flight 604 on [November 12] .", "struck|Flight 604|November 12"),
        ("It hired [Procter & Gamble] on Monday .", "Procter & Gamble"),
        ("[He] saw the President and Dr. Smith .", "He|Smith"),
        ("It angered Majority Leader [Harry Reid] .", "Harry Reid"),
        ("It angered Press Secretary [Jay Carney] .", "Jay Carney"),
        ("The dam burst . ( Photo : [Ann Lee] )", "Ann Lee"),
        ("It needs Javascript to play .", ""),
        ("BRADY FLEES FROM PERU\n[John Brady] has fled .", "BRADY|PERU|John Brady"),
        ("Police Say Brady Fled Town\n[John Brady] has fled .", "Brady|John Brady"),
    ],
)
def test_added_names(spacy_pipeline, detected, expected):
    document = marked(detected)
    document.annotated = [(0, len(document.text))]
    [parsed] = annotate([document], spacy_pipeline)
    found = add_proper_names(parsed, parsed.segments.mention_spans)
    texts = (" ".join(parsed.sentences[s.sentence][w] for w in s.words) for s in found)
    assert "|".join(texts) == expected
    assert add_proper_names(parsed, found) == found
