import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hgcn.annotation.normalisation import plain
from hgcn.annotation.segmentation import segment
from hgcn.records.document import Document
from tests.support import ARTICLES, AS_SAVED


@pytest.fixture(scope="module")
def split(spacy_pipeline):
    return lambda text, **more: segment(Document(text=text, **more), spacy_pipeline.tokenizer)


@pytest.mark.parametrize(
    "sentences",
    [
        ['He said " no . "', '" Why ? " she asked .'],
        ["Sgt. Lee met Mr. Ray in the U.S.", "They left ."],
        ["The U.S. Navy paid $ 2.5 million ( net ) ."],
    ],
)
def test_sentences(split, sentences):
    text = " ".join(sentences).replace('" no . "', '"no."').replace('" Why ? "', '"Why?"')
    assert [" ".join(words) for words in split(text).sentences] == sentences


def test_a_headline_is_a_sentence(split):
    assert len(split("Ferry sinks off the coast of Lesbos\nTen died.").sentences) == 2


@pytest.mark.parametrize("change", AS_SAVED)
def test_articles_as_people_save_them(split, change):
    for path in ARTICLES.iterdir():
        text = path.read_text(encoding="utf-8")
        assert split(AS_SAVED[change](text)).sentences == split(text).sentences


def test_any_width_of_wrapping_with_no_blank_lines(split):
    text = (ARTICLES / "flood-courier.txt").read_text(encoding="utf-8")
    for width in range(50, 110):
        wrapped = "\n".join(textwrap.fill(part, width) for part in text.split("\n\n"))
        assert split(wrapped).sentences == split(text).sentences, width


@given(st.text(st.sampled_from('ab .-"\n\r\u00ad\u200b🙂é') | st.characters(codec="utf-8")))
def test_any_text_keeps_its_offsets(split, text):
    assert len(plain(text)) == len(text)
    segments = split(text)
    edges = [edge for words in segments.offsets for span in words for edge in span]
    assert edges == sorted(edges)
    assert all(word and sentence for sentence in segments.sentences for word in sentence)


def test_given_mentions_decide_where_words_and_sentences_end(split):
    spans = [(0, 3), (9, 19), (20, 21)]
    mentions = [{"kind": "entity", "start": start, "end": end} for start, end in spans]
    segments = split("Preheat, Yahoo! Inc 🙂", mentions=mentions)
    assert segments.sentences == [["Pre", "heat", ",", "Yahoo", "!", "Inc", "🙂"]]
    assert [mark.words for mark in segments.mention_spans] == [[0], [3, 4, 5], [6]]


def test_html_in_a_text_hides_no_name(split):
    text = "<p>Jos&eacute; O&amp;#39;Brien left&nbsp;<b>AT&amp;T</b>.</p><p>He said &quot;no&quot;"
    segments = split(text)
    assert segments.sentences == split('José O\'Brien left AT&T .\nHe said "no"').sentences
    found = [text[start:end] for start, end in segments.offsets[0]]
    assert found == ["Jos&eacute;", "O&amp;#39;Brien", "left", "AT&amp;T", "."]


@given(st.lists(st.sampled_from("a &amp; &nbsp; &#0; &#x200b; <p> <b> &x; .".split())), st.data())
def test_any_mention_in_markup_keeps_a_word(split, pieces, data):
    text = "".join(pieces) + "b"
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    segments = split(text, mentions=[{"kind": "entity", "start": start, "end": end}])
    assert segments.mention_spans[0].words
