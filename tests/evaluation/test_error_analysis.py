from hgcn.evaluation.error_analysis import find_mistakes
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import Document, Mention
from tests.support import tree


def counts(*events):
    """Each event is (word/TAG, has an argument, topic, gold cluster, predicted cluster)."""
    key, response, annotations = [], [], []
    for number, (word, has_argument, topic, *clusters) in enumerate(events):
        text = word.split("/")[0]
        for side, cluster in zip((key, response), clusters, strict=True):
            mention = Mention(kind="event", start=0, end=len(text), cluster=cluster)
            side.append(Document(id=number, text=text, topic=topic, mentions=[mention]))
        annotation = Annotation(
            version=1,
            fingerprint="",
            sentences=[[text]],
            trees={0: tree(f"{word}/ROOT/-1")},
            mentions=[AnnotatedMention(kind="event", sentence=0, words=[0], head=0)],
            links=[(0, "arg0", 1)] if has_argument else [],
            initial_clusters=[0],
        )
        annotations.append(annotation)
    found = find_mistakes(key, response, annotations, "event")
    return {(e, cause): len(p) for e, causes in found.items() for cause, p in causes.items() if p}


def test_each_cause():
    def missed(word, has_argument=True, topic="t"):
        [(error, cause)] = counts(
            ("sale/NN", True, "t", "a", "x"), (word, has_argument, topic, "a", "y")
        )
        assert error == "missed links"
        return cause

    assert missed("it/PRP", topic="u") == "topic split"
    assert missed("it/PRP", has_argument=False) == "pronoun"
    assert missed("sale/NN", has_argument=False) == "missing argument"
    assert missed("sale/NN") == "same lemma"
    assert missed("deal/NN") == "different lemma"


def test_only_wrong_pairs_count():
    events = [("said/VBD", True, "t", gold, "x") for gold in "aab"]
    assert counts(*events) == {("wrong merges", "same lemma"): 2}


def test_the_command_shows_examples_in_context(finished):
    lines = finished.output("errors", "--examples", "1").splitlines()
    assert "different lemma" in lines[2]
    assert any(line.startswith("  2_") and "[" in line for line in lines)
