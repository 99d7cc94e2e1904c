"""A damaged file is either read or refused with an `InputError`. FUZZ_ROUNDS lengthens the run."""

import os
import random
import re
import shutil
from zipfile import ZipFile

import pytest

from hgcn.corpora.conll import read_conll
from hgcn.corpora.ecb_archive import SENTENCE_LIST, read_files, write_archive
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.formats.inputs import read_inputs
from hgcn.records.jsonl import read_documents
from hgcn.runtime.errors import InputError
from tests.support import SAMPLE

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 300))
ODD = [
    *b'-1 0 1e999 NaN null true [] {} "" " \\ud800 \\u0000 & < > ( ) | # , ;'.split(),
    *(b"", b"\xff", b"\xef\xbb\xbf", b"\0", b"\n", b"\r", b"9" * 5000, b"[" * 2000, "²".encode()),
]
CONLL = b"#begin document (a); part 000\nx (1|(2)\ny -\n\nz 1)\n#end document\n"
JSONL = (
    b'{"id": "a", "text": "Al left.", "date": "4 March 2024", "tokens": [[0, 2], [3, 7]], '
    b'"mentions": [{"kind": "event", "start": 3, "end": 7, "parts": [[3, 7]]}]}\n{"text": "b"}\n'
)
WRAPPED = (
    b'{"articles": [{"Body": "a", "publishedAt": 1709576400, "source": {"name": "b"}}, {"id": 1, '
    b'"text": "c", "topic": "t", "mentions": [], "hgcn_found": {"topic": "t", "mentions": "x"}}]}'
)
CSV = b'id,text,date\n1,"Al, ""Bo"" left",2024-03-04\n2,b,\n'


def damaged(content, chance):
    pieces = re.findall(rb"\w+|\W", content)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(pieces) + 1)
        other = chance.randrange(len(pieces) + 1)
        new = [[chance.choice(ODD)], pieces[other : other + 9], [chance.randbytes(2)], []]
        pieces[at : at + chance.choice([0, 1, 1, 1, 9, 999])] = chance.choice(new)
    return b"".join(pieces)


def fuzz(path, read):
    read()
    content, chance, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(ROUNDS):
        path.write_bytes(damaged(content, chance))
        try:
            read()
        except InputError:
            refused += 1
    assert 0 < refused < ROUNDS


@pytest.mark.parametrize(
    ("name", "content", "read"),
    [
        ("a.conll", CONLL, read_conll),
        ("a.jsonl", JSONL, read_documents),
        ("a.jsonl", JSONL, lambda path: read_inputs([path])),
        ("a.csv", CSV, lambda path: read_inputs([path])),
        ("a.tsv", CSV.replace(b",", b"\t"), lambda path: read_inputs([path])),
        ("a.json", WRAPPED, lambda path: read_inputs([path])),
    ],
    ids=["conll", "corpus", "input", "csv", "tsv", "wrapped"],
)
def test_text_formats(tmp_path, name, content, read):
    (path := tmp_path / name).write_bytes(content)
    fuzz(path, lambda: read(path))


@pytest.fixture
def corpus(tmp_path):
    (folder := tmp_path / "corpus").mkdir()
    shutil.copy(SAMPLE / "1/1_1ecb.xml", folder)
    (folder / SENTENCE_LIST).write_text("Topic,File,Sentence Number\n1,1ecb,0\n1,1ecb,1\n")
    return folder


@pytest.mark.parametrize("name", ["1_1ecb.xml", SENTENCE_LIST])
def test_ecb(corpus, name):
    fuzz(corpus / name, lambda: read_ecb(corpus))


def test_zipped_ecb(corpus, tmp_path):
    write_archive(path := tmp_path / "corpus.zip", read_files(corpus))
    fuzz(path, lambda: read_ecb(path))


def test_no_path_in_an_archive_leads_outside(corpus, tmp_path):
    with ZipFile(path := tmp_path / "corpus.zip", "w") as archive:
        for name, content in read_files(corpus).items():
            archive.writestr(f"../../{name}", content)
    before = set(tmp_path.parent.rglob("*"))
    assert read_files(path) == read_files(corpus)
    assert set(tmp_path.parent.rglob("*")) == before
