import pytest

from hgcn.corpora.ecb_archive import SENTENCE_LIST
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.corpora.splits import count_splits
from hgcn.runtime.errors import InputError
from tests.support import outside_data

SENTENCES = {
    0: ["http", "36_ecbplus"],
    1: ["Ann", "checked", "\t", "Bo\t", "in"],
    2: ["She", "left"],
    10: ["Rain", "fell"],
}
MARKUP = """<Markables>
<HUMAN_PART m_id="1"><token_anchor t_id="3"/></HUMAN_PART>
<NEG_ACTION_STATE m_id="2"><token_anchor t_id="7"/><token_anchor t_id="4"/></NEG_ACTION_STATE>
<HUMAN_PART_PER m_id="3"><token_anchor t_id="8"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="9"/><token_anchor t_id="10"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="11"/></ACTION_OCCURRENCE>
<UNKNOWN_INSTANCE_TAG m_id="6"/>
</Markables><Relations>
<INTRA_DOC_COREF r_id="9"><source m_id="1"/><source m_id="3"/><target m_id="6"/></INTRA_DOC_COREF>
<CROSS_DOC_COREF r_id="8" note="ACT1"><source m_id="2"/><target m_id="6"/></CROSS_DOC_COREF>
</Relations>"""


def write_corpus(folder, *, markup=MARKUP, rows="36,1ecbplus,01\n36,1ecbplus,2\n", prologue=""):
    words = [(number, word) for number, sentence in SENTENCES.items() for word in sentence]
    tokens = (f'<token t_id="{i}" sentence="{n}">{w}</token>' for i, (n, w) in enumerate(words, 1))
    xml = f"{prologue}<Document>{''.join(tokens)}{markup}</Document>"
    (folder / "36_1ecbplus.xml").write_text(xml)
    (folder / SENTENCE_LIST).write_text(f"Topic,File,Sentence Number\n{rows}", encoding="utf-8")
    return folder


def test_a_document_with_every_trap(tmp_path):
    [document] = read_ecb(write_corpus(tmp_path))
    assert document.text == "Ann checked Bo in\nShe left\nRain fell"
    assert (document.split, document.topic) == ("test", "36_ecbplus")
    assert document.annotated == [(0, 17), (18, 26)]
    found = [
        (m.kind, [document.text[a:b] for a, b in m.spans], m.cluster) for m in document.mentions
    ]
    assert found == [
        ("entity", ["Ann"], "36_1ecbplus/r9"),
        ("event", ["checked", "in"], "ACT1"),
        ("entity", ["She"], "36_1ecbplus/r9"),
        ("event", ["left"], "36_1ecbplus/m4"),
    ]


@pytest.mark.parametrize(
    "rows", ['"36","1ecbplus","1"\r\n\r\n36, 1ecbplus, 2,\r\n', "36;1ecbplus;1\n36;1ecbplus;2"]
)
def test_the_sentence_list_as_a_spreadsheet_saves_it(tmp_path, rows):
    expected = read_ecb(write_corpus(tmp_path))
    assert read_ecb(write_corpus(tmp_path, rows=rows)) == expected


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"markup": "<Markables>"}, r"36_1ecbplus\.xml: broken XML: mismatched tag"),
        ({"markup": MARKUP.replace('t_id="3"', 't_id="99"')}, r"\.xml: lacks .*'99'"),
        ({"prologue": '<!DOCTYPE d [<!ENTITY a "b">]>'}, r"\.xml: broken XML"),
        ({"rows": "36,2ecb,1"}, r"36_2ecb\.xml: missing"),
        ({"rows": "36,1ecbplus,7"}, r"\.xml: has no sentence 7"),
        ({"rows": "36,1ecbplus,one"}, r"\.csv:2: expected Topic,File"),
    ],
)
def test_faults_name_the_file_and_the_cause(tmp_path, fault, message):
    with pytest.raises(InputError, match=message):
        read_ecb(write_corpus(tmp_path, **fault))


@pytest.fixture(scope="module")
def ecb_plus():
    return read_ecb(outside_data("ECB_PLUS"))


def test_the_published_counts(ecb_plus):
    counts = {
        split: (c["documents"], *c["event"].values(), *c["entity"].values())
        for split, c in count_splits(ecb_plus).items()
    }
    assert counts == {
        "train": (574, 3808, 1527, 4758, 1286),
        "dev": (196, 1245, 409, 1476, 330),
        "test": (206, 1780, 805, 2055, 608),
    }
    assert not any(document.text.startswith("http") for document in ecb_plus)


def chains(labels, places):
    members = {}
    for label, place in zip(labels, places, strict=True):
        members.setdefault(label, []).append(place)
    return sorted(members.values())


@pytest.mark.parametrize("kind", ["event", "entity"])
def test_the_test_chains_match_the_reference_key(ecb_plus, kind):
    # The key names no mention and has its own order inside a sentence, so a chain is compared by
    # the sentences of its mentions.
    key = outside_data("ECB_PLUS_REFERENCE") / f"test.{kind}.key.conll"
    expected = [line.split()[-1] for line in key.read_text().splitlines()[1:-1]]
    test = sorted((d for d in ecb_plus if d.split == "test"), key=lambda d: "plus" in d.id)
    mentions = [(d, m) for d in test for m in d.mentions if m.kind == kind]
    sentences = [(d.id, d.text.count("\n", 0, m.start)) for d, m in mentions]
    assert chains([m.cluster for _, m in mentions], sentences) == chains(expected, sentences)
