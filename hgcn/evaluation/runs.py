"""The outputs of a finished run, from a folder or from DVC's cache."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from dvc.api import DVCFileSystem
from dvc.exceptions import DvcException
from scmrepo.exceptions import SCMError

from hgcn.corpora.splits import read_annotations, read_splits
from hgcn.evaluation.partitions import read_response
from hgcn.records.annotation import Annotation
from hgcn.records.document import Document, Split
from hgcn.runtime.errors import InputError


@dataclass(frozen=True)
class Run:
    """`name` is a folder where the pipeline ran, a DVC experiment or a git revision."""

    name: str

    def key(self, split: Split) -> list[Document]:
        with self._file("data/corpus.jsonl") as path:
            return read_splits(path, [split])[split]

    def response(self, split: Split, key: list[Document], *, lemma: bool = False) -> list[Document]:
        with self._file(f"data/predictions/{split}{'.lemma' if lemma else ''}.jsonl") as path:
            return read_response(path, key, "the corpus")

    def annotations(self, key: list[Document]) -> list[Annotation]:
        with self._file("data/annotations.jsonl") as path:
            return read_annotations(path, key)

    @contextmanager
    def _file(self, path: str) -> Iterator[Path]:
        folder = Path("." if self.name == "workspace" else self.name)
        if folder.is_dir():
            yield folder / path
            return
        with TemporaryDirectory() as scratch:
            copy = Path(scratch) / Path(path).name
            try:
                DVCFileSystem(rev=self.name).get_file(path, str(copy))
            except FileNotFoundError as error:
                raise InputError(self.name, f"its {path} is not in DVC's cache") from error
            except (DvcException, SCMError) as error:
                cause = f"not a folder, an experiment or a revision ({error})"
                raise InputError(self.name, cause) from error
            yield copy
