"""Typed rows that are made as they are read, and their forms: CSV, Parquet, Arrow and pandas."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from types import UnionType
from typing import IO, Any, get_args, get_type_hints

from hgcn.formats.own_outputs import PARQUET_MARK
from hgcn.runtime.streams import batches

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_ROW_GROUP = 10_000


@dataclass(frozen=True)
class Table[Row: tuple[Any, ...]]:
    """Iterate it for named tuples. Each pass reads the result again."""

    row: type[Row]
    rows: Callable[[], Iterable[Row]] = field(repr=False)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows())

    @property
    def columns(self) -> list[str]:
        return list(get_type_hints(self.row))

    def to_arrow(self) -> Any:
        import pyarrow  # slow to import

        return pyarrow.Table.from_batches(self._record_batches(), self._schema())

    def to_pandas(self) -> Any:
        return self.to_arrow().to_pandas(date_as_object=False)

    def write_parquet(self, file: IO[bytes]) -> None:
        from pyarrow.parquet import ParquetWriter

        with ParquetWriter(file, self._schema()) as writer:
            for batch in self._record_batches():
                writer.write_batch(batch)
            writer.add_key_value_metadata({PARQUET_MARK: self.row.__name__})

    def csv_lines(self) -> Iterator[str]:
        yield "\ufeff" + _csv_line(self.columns)  # without the mark, Excel misreads UTF-8
        yield from map(_csv_line, self)

    def _record_batches(self) -> Iterator[Any]:
        import pyarrow

        schema = self._schema()
        for rows in batches(self, lambda _: 1, limit=_ROW_GROUP):
            yield pyarrow.record_batch(list(zip(*rows, strict=True)), schema=schema)

    def _schema(self) -> Any:
        import pyarrow

        types = {
            str: pyarrow.string(),
            int: pyarrow.int64(),
            float: pyarrow.float64(),
            date: pyarrow.date32(),
            list[str]: pyarrow.list_(pyarrow.string()),
        }
        return pyarrow.schema(
            (name, types[get_args(hint)[0] if isinstance(hint, UnionType) else hint])
            for name, hint in get_type_hints(self.row).items()
        )


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    joined = (" | ".join(cell) if isinstance(cell, list) else cell for cell in cells)
    as_text = (f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in joined)
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(as_text)
    return line.getvalue()
