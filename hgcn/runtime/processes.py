"""Worker processes that never outlive their work or their parent.

The pools of `concurrent.futures` and loky leave their workers running if the parent is killed,
and can wait for ever on one that dies while it answers. Here each worker has a pipe of its own,
so either end sees the other go.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

import psutil
from tqdm import TMonitor

from hgcn.runtime.batching import even_parts
from hgcn.runtime.cores import spare_bytes, usable_cores
from hgcn.runtime.errors import InputError
from hgcn.runtime.memory import reuse_freed_memory

_PART_SECONDS = 0.2  # of work, which repays a fork and a message
_PART_BYTES = 200_000_000
_SETTLING_SECONDS = 5


def can_have_children() -> bool:
    """A worker of the caller's own pool cannot, nor can a program that is frozen into one file."""
    return not multiprocessing.current_process().daemon and not hasattr(sys, "frozen")


def can_fork() -> bool:
    """A lock that another thread holds would stay held in the child, and macOS has such threads.

    tqdm's thread holds only the lock of the progress bars, which no worker draws. Ray's threads
    are not Python's, and once it has run, it crashes any forked child.
    """
    threads = [thread for thread in threading.enumerate() if not isinstance(thread, TMonitor)]
    is_alone = len(threads) == 1 and "ray" not in sys.modules
    return sys.platform == "linux" and is_alone and can_have_children()


def wait_for_ending_threads() -> None:
    """Until every other thread sleeps or is gone.

    A thread that has been joined still runs its native clean-up, under a lock of MKL's. A child
    forked just then would wait for that lock for ever.
    """
    deadline, own = time.monotonic() + _SETTLING_SECONDS, threading.get_native_id()
    while time.monotonic() < deadline:
        with suppress(psutil.NoSuchProcess):
            others = (psutil.Process(t.id) for t in psutil.Process().threads() if t.id != own)
            if all(other.status() == psutil.STATUS_SLEEPING for other in others):
                return
        time.sleep(0.002)


@contextmanager
def processes[Item, Answer](
    prepare: Callable[[], Callable[[Item], Answer]], count: int, *, fork: bool
) -> Iterator[Callable[[Item], Future[Answer]]]:
    """Each worker calls `prepare` once, for the function that it then applies to items.

    A forked worker shares this process's memory. Any other gets `prepare` by pickle, and, thanks
    to loky, does not run the caller's `__main__` again.
    """
    from joblib.externals.loky.backend import get_context

    context: Any = multiprocessing.get_context("fork") if fork else get_context("loky")
    setup = prepare if fork else pickle.dumps(prepare)
    idle: SimpleQueue[tuple[BaseProcess, Connection]] = SimpleQueue()

    def ask(item: Item) -> Answer:
        process, pipe = idle.get()
        try:
            # Not `send`, which would put tensors in /dev/shm, and a container has little of that.
            pipe.send_bytes(pickle.dumps(item))
            answer, error = pickle.loads(pipe.recv_bytes())
        except EOFError, OSError:
            raise _death(process) from None
        finally:
            idle.put((process, pipe))
        if error:
            raise error
        return answer

    # Unwound in reverse: the workers end, which wakes the threads, and then the pipes close.
    with ExitStack() as pipes, ThreadPoolExecutor(count) as askers, ExitStack() as workers:
        ours: list[Connection] = []
        if fork:
            wait_for_ending_threads()
        for _ in range(count):
            pipe, theirs = context.Pipe()
            ours.append(pipes.enter_context(pipe))
            process = context.Process(target=_serve, args=(setup, theirs, ours * fork), daemon=True)
            with theirs:
                process.start()
            workers.callback(_end, process)
            idle.put((process, pipe))
        workers.callback(askers.shutdown, wait=False, cancel_futures=True)
        yield lambda item: askers.submit(ask, item)


def spread[Item, Answer](
    function: Callable[[Item], Answer], items: Sequence[Item], *, seconds: float
) -> Iterator[Answer]:
    """`map`, in forked workers where that is safe and pays. `seconds` guesses its whole time."""
    size = max(int(len(items) * _PART_SECONDS / max(seconds, _PART_SECONDS)), 1)
    parts = even_parts(range(len(items)), [1] * len(items), limit=size)
    count = min(len(parts) // 2, usable_cores(), spare_bytes() // _PART_BYTES)
    if count < 2 or not can_fork():
        return map(function, items)

    def apply(part: list[int]) -> list[Answer]:
        return [function(items[number]) for number in part]

    # All at once, as the next step could not fork while these workers' threads live.
    with processes(lambda: apply, count, fork=True) as submit:
        return iter([answer for part in list(map(submit, parts)) for answer in part.result()])


def _end(process: BaseProcess) -> None:
    """Not by SIGTERM, for which a forked worker may have the caller's handler."""
    with suppress(psutil.NoSuchProcess):
        if process.is_alive():
            psutil.Process(process.pid).kill()
    process.join()


def _death(process: BaseProcess) -> InputError:
    process.join(1)
    code = process.exitcode or 0
    how = f"was stopped by signal {-code}" if code < 0 else f"ended with status {code}"
    advice = "if memory ran out, set OMP_NUM_THREADS to use fewer workers"
    return InputError(f"worker process {process.pid}", f"it {how}; {advice}")


def _serve(setup: Any, pipe: Connection, inherited: list[Connection]) -> None:
    """This thread only listens, so it sees at once if the parent goes.

    The work needs a new thread anyway: after a fork, OpenMP would wait for this one's old team.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.set_wakeup_fd(-1)
    gc.freeze()  # a sweep would write to, and so copy, every page of the parent's objects
    reuse_freed_memory()
    for other in inherited:
        other.close()
    items: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_work, args=(setup, items, pipe)).start()
    try:
        while True:
            items.put(pipe.recv_bytes())
    finally:
        os._exit(0)


def _work(setup: Any, items: SimpleQueue[bytes], pipe: Connection) -> None:
    from threadpoolctl import threadpool_limits  # which alters the environment, so only here

    function = None
    reply: tuple[object, Exception | None]
    try:
        while True:
            item = items.get()
            try:
                if not function:
                    function = (pickle.loads(setup) if isinstance(setup, bytes) else setup)()
                    threadpool_limits(1, "blas")
                reply = function(pickle.loads(item)), None
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                reply = None, error
            pipe.send_bytes(pickle.dumps(reply))
    except Exception:  # such as a reply that cannot be pickled
        traceback.print_exc()
    finally:
        os._exit(1)
