import pytest

from benchmarks.roles import measure
from hgcn.annotation.parser import parse
from hgcn.annotation.roles import label_roles
from tests.support import outside_data

CASES = [
    (
        "Police arrested the man in Paris on Monday .",
        "arrested",
        "arg0:Police arg1:man location:Paris time:Monday",
    ),
    ("The man was arrested by police .", "arrested", "arg0:police arg1:man"),
    ("The firm plans to buy its rival .", "buy", "arg0:firm arg1:rival"),
    ("The judge ordered the firm to pay the fine .", "pay", "arg0:firm arg1:fine"),
    ("They met the woman who wrote the book .", "wrote", "arg0:woman arg1:book"),
    ("They read the book that she wrote .", "wrote", "arg0:she arg1:book"),
    ("They found the car stolen by the gang .", "stolen", "arg0:gang arg1:car"),
    ("The thief opened the door and took the money .", "took", "arg0:thief arg1:money"),
    ("The thief was caught and jailed .", "jailed", "arg1:thief"),
    ("The dam burst and flooded the town .", "burst", "arg1:dam"),
    ("The bridge collapsed yesterday .", "collapsed", "arg1:bridge time:yesterday"),
    ("Google 's purchase of YouTube surprised us .", "purchase", "arg0:Google arg1:YouTube"),
    ("His arrest in Paris made news .", "arrest", "arg1:His location:Paris"),
    ("She made a decision .", "decision", "arg0:She"),
    ("O'Brien was forced into the step of leaving the club .", "leaving", "arg0:O'Brien arg1:club"),
]


@pytest.mark.parametrize(("sentence", "predicate", "expected"), CASES)
def test_constructions(spacy_pipeline, sentence, predicate, expected):
    words = sentence.split()
    [tree] = parse(spacy_pipeline, [words])
    [arguments] = label_roles(tree, [words.index(predicate)])
    assert " ".join(sorted(f"{role}:{words[head]}" for role, head in arguments)) == expected


def test_propbank():
    assert measure(outside_data("PROPBANK_EWT"))["all"].f1 >= 75
