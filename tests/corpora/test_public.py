import pytest

from hgcn.corpora.public import read_public
from hgcn.runtime.errors import InputError
from tests.corpora.originals import ORIGINALS


def read(name, change=lambda text: text):
    return read_public(name, {f: change(text).encode() for f, text in ORIGINALS[name].items()})


def mentions(document):
    return [(document.text[m.start : m.end], m.kind, m.cluster) for m in document.mentions]


def test_gvc():
    documents = read("gvc")
    assert [(d.id, d.split, d.topic, d.date) for d in documents] == [
        ("a", "train", "11", "2016-07-24"),
        ("b", "train", "11", "2016-07-25"),
        ("c", "dev", "12", None),
    ]
    assert documents[0].text == "2016-07-24\nMan shot in #2 bar\nHe opened fire ."
    assert mentions(documents[0]) == [("shot", "event", "1"), ("opened fire", "event", "2")]


def test_meantime():
    first, _, dev = read("meantime")
    assert (first.date, first.topic) == ("2008-03-27", None)
    assert first.annotated == [(0, first.text.index("\nAvia grew"))]
    assert mentions(first) == [
        ("Avia", "entity", "ORG2"),
        ("Avia parent", "entity", "ORG1"),
        ("wins", "event", "OTH2"),
        ("jets", "entity", "PRO1"),
        ("jets and France", "entity", "MIX1"),
        ("France", "entity", "LOC1"),
        ("built", "event", "OTH3"),
        ("built and sold", "event", "MIX2"),
        ("sold", "event", "OTH4"),
        ("Avia", "entity", "ORG2"),
    ]
    assert mentions(dev)[1] == ("cash aid", "event", "OTH6")


def test_gum():
    news, bio = read("gum")
    assert (news.split, news.topic, news.date) == ("train", "GUM_news_a", "2020-05-04")
    assert (bio.split, bio.date) == ("dev", None)
    assert news.text == "The Saint-Malo flood ended. It's over\n\"Old sailors left"
    assert news.text[slice(*news.sentences[1])] == "It's over"
    assert [news.text[a:b] for a, b in news.tokens[4:8]] == [".", "It", "'s", "over"]
    assert mentions(news) == [
        ("The Saint-Malo flood", "event", "GUM_news_a/1"),
        ("Saint-Malo", "entity", bio.mentions[0].cluster),
        ("It", "event", "GUM_news_a/1"),
        ('"Old sailors', "entity", "GUM_news_a/3"),
    ]
    assert [(news.text[slice(*m.head)], m.type) for m in news.mentions] == [
        ("flood", "event"),
        ("Saint-Malo", "place"),
        ("It", "event"),
        ("sailors", "person"),
    ]


def test_gap():
    train, dev = read("gap")
    assert (train.split, train.topic, dev.split) == ("train", "development-1", "dev")
    assert "annotated" not in train.model_dump(exclude_unset=True)
    assert mentions(train) == [
        ("Ann", "entity", "development-1/A"),
        ("Eva", "entity", "development-1/Pronoun"),
        ("she", "entity", "development-1/Pronoun"),
    ]
    assert len({mention.cluster for mention in dev.mentions}) == 3


@pytest.mark.parametrize("name", ORIGINALS)
def test_files_as_windows_saves_them(name):
    assert read(name, lambda text: "\ufeff" + text.replace("\n", "\r\n")) == read(name)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("gvc", "#end document\n", "", "train/dataset.conll: ends without"),
        ("gvc", "\tMan\t", "\t", "train/dataset.conll:4: expected 5 columns"),
        ("gvc", "\t2)", "\t-", "document 0/11/a: a mention of chain 2 is never closed"),
        ("gvc", "\t(2", "\t-", "document 0/11/a: a mention of chain 2 is never opened"),
        ("gum", "Entity=3)", "_", "GUM_news_a.conllu: a mention of chain 3 is never closed"),
        ("gum", "\tflood\t_", "\tflood", "GUM_news_a.conllu: expected 10 columns"),
        ("gum", "global.Entity", "other", "an annotation is missing: 'global.Entity'"),
        ("gum", "## dev", "## test2", "GUM_bio_b.conllu: splits.md lists it under neither"),
        ("gap", "\t18\t", "\t17\t", "gap-development.tsv:2: 'she' is not at offset 17"),
        ("gap", "A-coref", "coref", "lacks the column 'A-coref'"),
    ],
)
def test_a_fault_is_named(name, old, new, message):
    with pytest.raises(InputError, match=message):
        read(name, lambda text: text.replace(old, new))


def test_a_converted_copy_cannot_bring_a_test_document_into_training():
    line = b'{"id": "x", "text": "Hi", "split": "test"}'
    with pytest.raises(InputError, match="x has the split 'test'"):
        read_public("gvc", {"train.jsonl": line, "dev.jsonl": line})
