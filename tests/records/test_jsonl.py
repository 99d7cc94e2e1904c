import json
from itertools import accumulate
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hgcn.records.jsonl import json_lines, read_documents, write_records
from hgcn.runtime.errors import InputError
from tests.support import read_jsonl, write_jsonl

MENTION = {"kind": "event", "start": 2, "end": 6, "cluster": "v1", "note": [1]}
DOCUMENT = {"id": "a", "text": "🙂\u2028left", "mentions": [MENTION], "source": {"page": 3}}


def test_unknown_fields_and_odd_characters_survive(tmp_path):
    path = write_jsonl(tmp_path / "in.jsonl", [DOCUMENT])
    write_records(path, read_documents(path))
    assert read_documents(path)[0].model_dump(exclude_unset=True) == DOCUMENT


def test_a_bom_crlf_and_blank_lines_change_nothing(tmp_path):
    path = write_jsonl(tmp_path / "in.jsonl", [DOCUMENT, {"id": 7, "text": ""}])
    clean = read_documents(path)
    assert read_jsonl(path)[1]["id"] == 7
    assert clean[1].id == "7"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_documents(path) == clean


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "a", "text": ""}', "the id 'a' is used twice"),
        ('{"text": "ab', "Invalid JSON"),
        ('{"id": "b"}', "text: Field required"),
        ('{"text": "a", "mentions": [{"kind": "event", "start": 0, "end": 2}]}', "not a span"),
        ('{"text": "a", "mentions": [{"kind": "verb", "start": 0, "end": 1}]}', "got 'verb'"),
    ],
)
def test_faults_name_the_line(tmp_path, line, cause):
    (path := tmp_path / "in.jsonl").write_text(f'{{"id": "a", "text": "x"}}\n{line}\n')
    with pytest.raises(InputError, match=rf"in\.jsonl:2: .*{cause}"):
        read_documents(path)


_VALUES = st.recursive(
    st.text(max_size=4) | st.integers() | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=6,
)


@given(st.lists(_VALUES, max_size=4), st.integers(1, 30), st.sampled_from(["\n", "\r\n", "\r"]))
def test_values_and_their_lines_do_not_depend_on_the_size_of_a_block(values, size, line_end):
    texts = [json.dumps(value, indent=1) + "\n\n" for value in values]
    firsts = accumulate((text.count("\n") for text in texts), initial=1)
    with patch("hgcn.records.jsonl._CHARACTERS_AT_ONCE", size):
        found = list(json_lines("".join(texts).replace("\n", line_end), "a"))
    assert found == list(zip(firsts, values, strict=False))
