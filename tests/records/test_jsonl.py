import pytest

from hgcn.records.jsonl import read_documents, write_records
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
