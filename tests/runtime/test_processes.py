import os
import signal
import subprocess
import sys
import threading
from functools import partial

import psutil
import pytest
import torch
from tqdm import tqdm

from hgcn.runtime import cores
from hgcn.runtime import processes as module
from hgcn.runtime.errors import InputError
from hgcn.runtime.processes import can_fork, processes, spread

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

# With no `__main__` guard.
BUSY = """
import functools, operator, os, signal, sys, time
from hgcn.runtime.processes import processes
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
print("started", flush=True)
prepare = functools.partial(functools.partial, operator.call)
with processes(prepare, 2, fork=sys.argv[1] == "fork") as submit:
    pids = set()
    while len(pids) < 2:
        pids |= {future.result() for future in [submit(os.getpid), submit(os.getpid)]}
    asleep = [submit(functools.partial(time.sleep, 600)) for _ in range(4)]
    print(*pids, flush=True)
    asleep[0].result()
"""


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(module, "usable_cores", lambda: 2)
    monkeypatch.setattr(module, "can_fork", lambda: True)  # other tests leave threads


def test_spread_keeps_the_order_and_pickles_no_item(two_cores):
    items = [partial(int, number) for number in range(50)] + [lambda: 50]
    numbers, pids = zip(*spread(lambda item: (item(), os.getpid()), items, seconds=5), strict=True)
    assert list(numbers) == list(range(51))
    assert os.getpid() not in pids
    assert not any(map(psutil.pid_exists, pids))


def test_little_work_or_memory_stays_in_this_process(two_cores, monkeypatch):
    assert set(spread(lambda _: os.getpid(), range(50), seconds=0.1)) == {os.getpid()}
    assert list(spread(str, [], seconds=0)) == []
    monkeypatch.setattr(module, "spare_bytes", lambda: 1_000_000)
    assert set(spread(lambda _: os.getpid(), range(50), seconds=5)) == {os.getpid()}


def test_an_error_comes_back_and_the_worker_goes_on():
    with processes(lambda: int, 1, fork=True) as submit:
        with pytest.raises(ValueError, match="invalid literal"):
            submit("one").result()
        assert submit("2").result() == 2


def test_a_dead_worker_is_named():
    with processes(lambda: signal.raise_signal, 1, fork=True) as submit:
        for future in [submit(signal.SIGKILL), submit(signal.SIGKILL)]:
            with pytest.raises(InputError, match=r"worker process \d+: it was stopped by signal 9"):
                future.result()


def test_a_worker_computes_after_openmp_has_run_here():
    def total(size):
        torch.set_num_threads(2)
        return torch.ones(size).exp().gt(1).sum().item()

    before = torch.get_num_threads()
    try:
        total(10**6)
        with processes(lambda: total, 1, fork=True) as submit:
            assert submit(10**6).result(timeout=60) == 10**6
    finally:
        torch.set_num_threads(before)


@pytest.mark.parametrize(
    ("start", "stop"),
    [("fork", signal.SIGKILL), ("fork", signal.SIGINT), ("spawn", signal.SIGKILL)],
)
def test_no_worker_outlives_its_parent(tmp_path, start, stop):
    (script := tmp_path / "busy.py").write_text(BUSY)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script, start], process_group=0, **pipes) as parent:
        assert parent.stdout.readline() == "started\n"
        assert len(parent.stdout.readline().split()) == 2
        (os.killpg if stop == signal.SIGINT else os.kill)(parent.pid, stop)
        # The pipes end only once every process that holds them has.
        output, errors = parent.communicate(timeout=60)
    assert output == ""
    assert errors.count("Traceback") == (stop == signal.SIGINT)


def test_only_a_callers_thread_stops_forking(monkeypatch):
    threads = [threading.main_thread(), tqdm(disable=True).monitor]
    monkeypatch.setattr(threading, "enumerate", lambda: threads)
    assert can_fork()
    threads.append(threading.Thread())
    assert not can_fork()


def test_ray_stops_forking(monkeypatch):
    monkeypatch.setattr(threading, "enumerate", lambda: [threading.main_thread()])
    monkeypatch.setitem(sys.modules, "ray", None)
    assert not can_fork()


def test_a_containers_limit_bounds_the_spare_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(cores, "_MEMORY_LIMITS", [limit := tmp_path / "memory.max"])
    limit.write_text("max\n")
    assert cores.spare_bytes() > 0
    limit.write_text("1000\n")
    assert cores.spare_bytes() == 0


def test_counting_cores_heeds_affinity_and_leaves_the_environment():
    code = """import os, torch
before = dict(os.environ)
from hgcn.runtime import cores, processes
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
torch.set_num_threads(4)
print(cores.usable_cores(), dict(os.environ) == before)"""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("KMP_")}
    assert subprocess.check_output([sys.executable, "-c", code], env=clean) == b"1 True\n"


def test_a_fork_waits_for_threads_that_are_joined_but_not_yet_gone():
    square, alive = torch.ones(200, 200), psutil.Process().threads
    for _ in range(100):
        threads = [threading.Thread(target=square.mm, args=(square,)) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        module.wait_for_ending_threads()
        assert {thread.native_id for thread in threads}.isdisjoint(t.id for t in alive())
