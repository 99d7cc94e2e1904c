"""Runs that are killed, that fill the disk or that meet another; and files that are no store."""

import os
import resource
import signal
import sqlite3
import tempfile
from contextlib import closing

import pytest

import hgcn
from hgcn.inference import driver
from tests.store.support import Rules, article, dump, opened, stories, told

MORE = [article(name) for name in ("flood-wire", "budget", "museum")]
pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


@pytest.fixture
def path(path, monkeypatch):
    # So small that a run writes to the disk long before it commits.
    monkeypatch.setattr("hgcn.inference.store.database._CACHE_KILOBYTES", 8)
    monkeypatch.setattr("hgcn.inference.store.database._WAIT_SECONDS", 0.1)
    with opened(path) as store:
        store.add([article("flood-herald"), article("comet")])
    return path


def in_a_process(work):
    """Starts it, and gives a function that waits for its exit code."""
    if not (child := os.fork()):
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return lambda: os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def add_more(path, before_step=None, act=None):
    if before_step:
        step = getattr(driver, before_step)
        setattr(driver, before_step, lambda *given, **named: (act(), step(*given, **named))[1])
    with opened(path) as store:
        store.add(MORE)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize("step", ["settle_stories", "settle_clusters", "title_stories"])
def test_a_killed_run_leaves_the_store_as_it_was(path, step):
    before = dump(path)
    assert in_a_process(lambda: add_more(path, step, die))() == -signal.SIGKILL
    assert path.with_name("news.db-wal").stat().st_size
    assert dump(path) == before
    with opened(path) as store:
        assert store.add(MORE).counts["document", "new"] == 3
    assert list(path.parent.iterdir()) == [path]


def test_a_killed_run_with_no_store_leaves_no_file(tmp_path):
    def work():
        os.environ["SQLITE_TMPDIR"] = tempfile.tempdir = str(tmp_path)
        driver.title_stories = lambda *_: die()
        opened().add({"text": f"Ferry {n} docked.", "mentions": []} for n in range(600))

    assert in_a_process(work)() == -signal.SIGKILL
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("room", [40_000, 120_000])
def test_a_full_disk_changes_nothing(path, room):
    def work():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        with pytest.raises(hgcn.InputError, match="is full; nothing was changed"):
            add_more(path)

    before = dump(path)
    assert in_a_process(work)() == 0
    assert dump(path) == before


def test_during_a_run_a_writer_is_refused_and_a_reader_sees_the_store_as_before(path):
    (started, start), (resumed, resume) = os.pipe(), os.pipe()
    pause = lambda: (os.write(start, b"."), os.read(resumed, 1))  # noqa: E731
    wait = in_a_process(lambda: add_more(path, "title_stories", pause))
    os.close(start)
    assert os.read(started, 1)
    with opened(path) as store:
        try:
            with pytest.raises(hgcn.InputError, match="another run is writing"):
                store.add(told("t", a="Ann waved."))
            with store.view() as view:
                os.write(resume, b".")
                assert wait() == 0
                assert [document.id for document in view.documents] == ["flood-herald", "comet"]
        finally:
            os.write(resume, b".")
        store.add(told("t", a="Ann waved."))
        assert sum(map(len, stories(store).values())) == 6


def test_a_read_only_store_is_read_and_not_written(path):
    def work():
        os.chdir(path.parent)
        if not os.getuid():  # root may write anything
            os.chroot(".")
            os.setuid(65534)
        with hgcn.Store(path.name, rules) as store:
            assert len(store.result().documents) == 2
            with pytest.raises(hgcn.InputError, match="read-only"):
                store.remove("comet")

    rules = Rules()
    path.chmod(0o444)
    path.parent.chmod(0o777)
    assert in_a_process(work)() == 0


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text('{"text": "My only copy."}\n' * 50), "not a store of hgcn"),
        (lambda path: (path.unlink(), execute(path, "CREATE TABLE mine (a)")), "not a store"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "format 99.*upgrade hgcn"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_as_it_is(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    for use in (lambda store: store.add(MORE), lambda store: store.result()):
        with opened(path) as store, pytest.raises(hgcn.InputError, match=message):
            use(store)
    assert path.read_bytes() == before


def test_only_adding_creates_a_store(tmp_path):
    with opened(tmp_path / "typo.db") as store:
        for use in (store.result, store.rebuild):
            with pytest.raises(hgcn.InputError, match="no such store"):
                use()
    assert not list(tmp_path.iterdir())
