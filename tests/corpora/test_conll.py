import pytest

from hgcn.corpora.conll import read_conll, write_conll
from hgcn.runtime.errors import InputError

BODY = "a\t(1|(2)\n\nb  (1\n# a comment\n#hashtag\t1)\nd\t1)\ne\t-\n"


def conll(tmp_path, body, end="#end document\n"):
    (path := tmp_path / "f.conll").write_text(f"#begin document (d); part 000\n{body}{end}")
    return path


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_nested_mentions(tmp_path, newline):
    [document] = read_conll(conll(tmp_path, BODY.replace("\n", newline))).values()
    assert document.length == 5
    assert document.chains == {"2": [(0, 0)], "1": [(1, 2), (0, 3)]}


def test_what_is_written_reads_back(tmp_path):
    write_conll(path := tmp_path / "f", "dev", [("a b\nc", "x"), ("#d", "y"), ("e", "x")])
    assert read_conll(path)["(dev); part 000"].chains == {"1": [(0, 0), (2, 2)], "2": [(1, 1)]}


@pytest.mark.parametrize(
    ("body", "end", "message"),
    [
        ("a\t(1\n", "#end document", ":3: a mention of chain 1 is never closed"),
        ("a\t1)\n", "#end document", ":2: a mention of chain 1 closes but never opened"),
        ("a\tNN\n", "#end document", ":2: expected '-' or marks"),
        ("a\t(1)\n", "", "cut short"),
        ("", "#end document\na\t(1)", ":3: expected '#begin document'"),
    ],
)
def test_faults_name_the_line(tmp_path, body, end, message):
    with pytest.raises(InputError, match=message):
        read_conll(conll(tmp_path, body, end))
