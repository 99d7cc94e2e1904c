import json
import shutil
import socket
from zipfile import ZipFile

import pytest

from hgcn.corpora.ecb_archive import SENTENCE_LIST
from hgcn.corpora.release import git_blob_hash
from tests.support import SAMPLE


@pytest.fixture
def release(server, project, monkeypatch):
    """The sample, served and pinned as the official release is."""
    monkeypatch.delenv("ECB_PLUS", raising=False)
    folder, address = server
    with ZipFile(folder / "ECB+.zip", "w") as archive:
        archive.writestr("ECB+/.DS_Store", "litter")
        for path in SAMPLE.rglob("*.xml"):
            archive.write(path, f"ECB+/{path.relative_to(SAMPLE)}")
            archive.writestr(f"__MACOSX/ECB+/._{path.name}", "litter")
    shutil.copy(SAMPLE / SENTENCE_LIST, folder)
    files = {
        f"{address}/{path.name.replace('+', '%2B')}": git_blob_hash(path.read_bytes())
        for path in folder.iterdir()
    }
    (project / "release.yaml").write_text(json.dumps({"files": files}))
    (project / "data/corpus.zip").unlink()
    project.set({"corpus": "release.yaml"})
    return folder


def test_the_hash_is_the_one_git_gives():
    assert git_blob_hash(b"hello\n") == "ce013625030ba8dba906f756967f9e9ca394464a"


@pytest.mark.parametrize("local_copy", [None, "ECB+.zip", "."])
def test_every_route_gives_the_same_bytes(release, project, finished, monkeypatch, local_copy):
    if local_copy:
        monkeypatch.setenv("ECB_PLUS", str(release / local_copy))
        (project / "release.yaml").write_text("files: {}")
    project.output("fetch")
    assert (project / "data/corpus.zip").read_bytes() == (finished / "data/corpus.zip").read_bytes()


def test_a_relative_copy_is_found_from_a_scratch_experiment(release, project, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(release))
    monkeypatch.setenv("ECB_PLUS", "ECB+.zip")
    project.output("fetch")
    assert SENTENCE_LIST in ZipFile(project / "data/corpus.zip").namelist()


def test_a_changed_download_is_refused(release, project):
    (release / SENTENCE_LIST).write_text("Topic,File,Sentence Number\n")
    assert f"{SENTENCE_LIST}: has the hash" in project.error("fetch")
    assert not (project / "data/corpus.zip").exists()


def test_a_missing_download_says_what_to_set(release, project):
    (release / "ECB+.zip").unlink()
    assert "(HTTP 404); set ECB_PLUS" in project.error("fetch")


def test_offline_it_says_what_to_set(release, project):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/ECB.zip"
        (project / "release.yaml").write_text(json.dumps({"files": {url: "0"}}))
        assert "(ConnectionError); set ECB_PLUS" in project.error("fetch")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent", "no such folder"), ("metrics", "holds no ECB+"), ("params.yaml", "not a readable")],
)
def test_a_wrong_local_copy(release, project, monkeypatch, name, cause):
    monkeypatch.setenv("ECB_PLUS", name)
    assert f"{name}: {cause}" in project.error("fetch")
