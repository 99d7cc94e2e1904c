import signal
import subprocess
import sys
from http.server import SimpleHTTPRequestHandler

import pytest

from hgcn.runtime.download import download
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic, read_text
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
    code = """import os, pathlib, sys, hgcn.runtime.files
with hgcn.runtime.files.atomic(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    os.kill(os.getpid(), 9)"""
    result = subprocess.run([sys.executable, "-c", code, tmp_path / "out"], cwd=ROOT)
    assert result.returncode == -signal.SIGKILL
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_bytes("one\r\n“café”".encode(encoding))
    assert read_text(path) == "one\r\n“café”"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file(tmp_path, encoding, caplog):
    (path := tmp_path / "a.txt").write_bytes("".encode(encoding))
    assert read_text(path) == caplog.text == ""


def test_binary_data_is_refused_by_line(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(b"%PDF\n\x89\0")
    with pytest.raises(InputError, match=r"a\.txt:2: binary data"):
        read_text(path)


def test_a_download_that_breaks_off_leaves_nothing(server, tmp_path, monkeypatch):
    served, address = server
    (served / "model").write_bytes(bytes(1000))
    monkeypatch.setattr(SimpleHTTPRequestHandler, "copyfile", lambda _, a, b: b.write(a.read(10)))
    with pytest.raises(InputError, match="download failed"):
        download(f"{address}/model", tmp_path / "cache/model", advice="")
    assert not list((tmp_path / "cache").iterdir())


@pytest.mark.parametrize("start", ["\ufeffa", "José", "didn’t", "東京"])
def test_a_stray_byte_in_utf8_is_refused_by_line(tmp_path, start):
    (path := tmp_path / "a.txt").write_bytes(start.encode() + b"\r\ncaf\xe9")
    with pytest.raises(InputError, match=r"a\.txt:2: a byte that is not UTF-8"):
        read_text(path)


def test_windows_text_that_looks_a_little_like_utf8(tmp_path):
    text = "“CAFÉ” and “café…” cost £5"
    (path := tmp_path / "a.txt").write_bytes(text.encode("cp1252"))
    assert read_text(path) == text


def test_a_busy_server_is_asked_again(server, tmp_path, monkeypatch):
    served, address = server
    (served / "model").write_text("weights")
    serve, statuses = SimpleHTTPRequestHandler.do_GET, [503]

    def busy_once(handler):
        return handler.send_error(statuses.pop()) if statuses else serve(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "do_GET", busy_once)
    download(f"{address}/model", tmp_path / "model", advice="")
    assert (tmp_path / "model").read_text() == "weights"
