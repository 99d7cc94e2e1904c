import signal
import subprocess
import sys

import pytest

from hgcn.errors import InputError
from hgcn.files import atomic, read_text
from tests.import_graph import ROOT


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    (path := tmp_path / "out").write_text("old")

    def fail():
        with atomic(path) as scratch:
            scratch.write_text("half")
            raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        fail()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_killed_write_leaves_no_output(tmp_path):
    code = """import os, pathlib, sys, hgcn.files
with hgcn.files.atomic(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    os.kill(os.getpid(), 9)"""
    result = subprocess.run([sys.executable, "-c", code, tmp_path / "out"], cwd=ROOT)
    assert result.returncode == -signal.SIGKILL
    assert not (tmp_path / "out").exists()


def test_other_encodings_are_refused_by_line(tmp_path):
    (path := tmp_path / "a.txt").write_bytes("one\ncafé".encode("cp1252"))
    with pytest.raises(InputError, match=r"a\.txt:2: not UTF-8"):
        read_text(path)
