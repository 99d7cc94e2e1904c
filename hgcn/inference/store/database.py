"""Opening a store, and reading and writing it in transactions."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from weakref import WeakSet

from hgcn.inference.store.schema import APPLICATION_ID, SCRATCH, TABLES, VERSION
from hgcn.runtime.errors import InputError

_WAIT_SECONDS = 10  # for another writer
_CACHE_KILOBYTES = 64_000
_NOT_A_STORE = "not a store of hgcn; name another file"
_CAUSES = {
    "BUSY": "another run is writing to it; try again when that has ended",
    "FULL": "the disk is full, or that of the temporary files; nothing was changed",
    "IOERR": "the disk failed or is full; nothing was changed",
    "READONLY": "it or its folder is read-only; make them writable, or work on a copy",
    "CANTOPEN": "cannot be opened; it must be a readable file, in a folder that can be written",
    "NOTADB": _NOT_A_STORE,
    "CORRUPT": "damaged; restore it from a backup",
}


class Database:
    """With no path it is temporary: in memory, or in a file that has no name to leave behind."""

    def __init__(self, path: Path | None = None, *, in_memory: bool = False) -> None:
        self.path, self.name = path, path or "the temporary store"
        self.run = 0
        # An absolute path is never one of SQLite's special names.
        self._address = path.absolute() if path else ":memory:" if in_memory else ""
        self._opened: sqlite3.Connection | None = None
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    @property
    def connection(self) -> sqlite3.Connection:
        if not self._opened:
            opened = sqlite3.connect(self._address, timeout=_WAIT_SECONDS, isolation_level=None)
            opened.execute("PRAGMA trusted_schema = OFF")
            if self._address == ":memory:":
                opened.execute("PRAGMA temp_store = MEMORY")
            self._opened = opened
        return self._opened

    def close(self) -> None:
        if self._opened:
            self._opened.close()

    def __call__(self, sql: str, *values: object) -> sqlite3.Cursor:
        self._cursors.add(cursor := self.connection.execute(sql, values))
        return cursor

    def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self.connection.executemany(sql, rows)

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self(sql, *values)]

    def one(self, sql: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return (self.connection.execute(sql, values).fetchone() or [None])[0]

    def setting(self, name: str) -> Any:
        return self.one("SELECT value FROM settings WHERE name = ?", name)

    def set(self, name: str, value: object) -> None:
        self(
            "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2",
            name,
            value,
        )

    def take(self, counter: str, count: int) -> int:
        """The first of `count` numbers that were never given before."""
        last = self.setting(counter) or 0
        if count:
            self.set(counter, last + count)
        return last + 1

    def log(self, kind: str, change: str, id: str) -> None:
        self("INSERT INTO changes VALUES (?, ?, ?, ?, NULL)", self.run, kind, change, id)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """All reads inside see the store as it was at one moment."""
        with self._explained():
            self._check_exists()
            if self.connection.in_transaction:
                yield
                return
            with self._transaction("BEGIN"):
                self._prepare(create=not self.path)
                yield

    @contextmanager
    def writing(self, *, create: bool) -> Iterator[None]:
        """One run, which is kept whole or not at all."""
        with self._explained():
            if self.path and create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            else:
                self._check_exists()
            if self.connection.in_transaction:
                raise InputError(self.name, "cannot be changed inside its own `view()`")
            if self._is_empty() and create:
                self("PRAGMA journal_mode = WAL")  # so that readers go on during a long run
            self("PRAGMA secure_delete = ON")
            with self._transaction("BEGIN IMMEDIATE"):
                self._prepare(create=create or not self.path)
                self._script(SCRATCH)
                self.run = self.one("SELECT coalesce(max(number), 0) + 1 FROM runs")
                yield
                for table in self.column("SELECT name FROM temp.sqlite_master WHERE type='table'"):
                    self(f"DROP TABLE temp.{table}")
                if self.one("SELECT 1 FROM changes WHERE run = ?", self.run):
                    self("INSERT INTO runs VALUES (?, ?)", self.run, now())
        # Removed text goes from the file only now. If this fails, SQLite does it on closing.
        with suppress(sqlite3.OperationalError):
            self("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self(begin)
        with self.connection:
            try:
                yield
            finally:  # one that is half read would keep its lock
                for cursor in list(self._cursors):
                    cursor.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except zlib.error as error:
            raise InputError(self.name, _CAUSES["CORRUPT"]) from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorname", "_").split("_")[1]
            if code in _CAUSES:
                raise InputError(self.name, _CAUSES[code]) from error
            raise

    def _check_exists(self) -> None:
        if self.path and not self.path.exists():
            raise InputError(self.path, "no such store; add documents to create it")

    def _is_empty(self) -> bool:
        return not self.one("SELECT count(*) FROM sqlite_master")

    def _prepare(self, *, create: bool) -> None:
        for schema in ("main", "temp"):
            self(f"PRAGMA {schema}.cache_size = -{_CACHE_KILOBYTES}")
        if self._is_empty():
            if not create:
                raise InputError(self.name, "holds no collection yet; add documents to it")
            self._script(TABLES)
            self(f"PRAGMA application_id = {APPLICATION_ID}")
            self(f"PRAGMA user_version = {VERSION}")
        if self.one("PRAGMA application_id") != APPLICATION_ID:
            raise InputError(self.name, _NOT_A_STORE)
        if (version := self.one("PRAGMA user_version")) != VERSION:
            cause = f"a store of format {version}, and this hgcn reads {VERSION}; upgrade hgcn"
            raise InputError(self.name, cause)

    def _script(self, statements: str) -> None:
        for statement in statements.split(";\n"):  # `executescript` would commit
            self(statement)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def index_key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=6).digest(), signed=True)
