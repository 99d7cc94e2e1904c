import sys

import psutil
import pytest

from hgcn.annotation.segmentation import segment
from hgcn.inference import local_workers as module
from hgcn.inference.chunks import Plan
from hgcn.inference.local_workers import local_workers, segment_documents
from hgcn.inference.model_folder import ModelFolder, load_models
from hgcn.inference.workers import run_in_order
from hgcn.records.document import Document
from hgcn.runtime import processes
from hgcn.runtime.hardware import Hardware
from hgcn.stories.collection import Collection
from tests.support import ARTICLES

DOCUMENTS = [Document(id=p.stem, text=p.read_text("utf-8")) for p in sorted(ARTICLES.glob("*.txt"))]
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture(scope="module")
def run(finished):
    """It gives the mentions of each chunk, and how many workers were started."""
    model = ModelFolder.load(finished / "data/export")
    pipeline, source = load_models(model, "", Hardware.choose("auto", "cpu"))
    segments = [segment(document, source.parser.tokenizer) for document in DOCUMENTS]
    stories = [document.id.partition("-")[0] for document in DOCUMENTS]
    chunks = Plan.of(Collection.of(DOCUMENTS, segments), stories).chunks

    def run(*, cores, fork=True, words_each=1, spare=10**12):
        started = []

        def counted(prepare, count, fork):
            started.append(count)
            return processes.processes(prepare, count, fork=fork)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(module, "usable_cores", lambda: cores)
            patch.setattr(module, "spare_bytes", lambda: spare)
            patch.setattr(module, "can_fork", lambda: fork)
            patch.setattr(module, "processes", counted)
            patch.setattr(module, "_WORDS_TO_REPAY_FORKING", words_each)
            patch.setattr(module, "WORDS_TO_REPAY_LOADING", words_each)
            with local_workers(pipeline, model) as workers:
                return [r.mentions for r in run_in_order(iter(chunks), workers)], sum(started)

    return run


@only_linux
def test_the_result_is_the_same_for_any_number_of_workers(run):
    expected, started = run(cores=1)
    assert any(sentences for chunk in expected for sentences in chunk)
    assert started == 0
    before = psutil.Process().children()
    assert run(cores=2) == (expected, 2)
    assert run(cores=16) == (expected, len(expected))  # each with threads that encode
    assert psutil.Process().children() == before


def test_where_forking_is_unsafe_each_worker_loads_the_model(run):
    assert run(cores=2, fork=False) == (run(cores=1)[0], 2)


@only_linux
def test_few_words_or_little_memory_start_fewer_workers(run):
    assert run(cores=4, words_each=2000) == (run(cores=1)[0], 0)
    assert run(cores=4, spare=1_300_000_000)[1] == 2


@only_linux
def test_documents_are_segmented_alike_on_many_cores(spacy_pipeline, monkeypatch):
    french = Document(text="Le gouvernement a annoncé mardi une nouvelle réforme des retraites.")
    expected = list(segment_documents([*DOCUMENTS, french], spacy_pipeline))
    assert [language for _, language in expected] == [None] * len(DOCUMENTS) + ["fr"]
    assert expected[-1][0].sentences == []
    monkeypatch.setattr(module, "_SEGMENTED_EACH_SECOND", 1000)
    monkeypatch.setattr(processes, "usable_cores", lambda: 2)
    monkeypatch.setattr(processes, "can_fork", lambda: True)
    assert list(segment_documents([*DOCUMENTS, french], spacy_pipeline)) == expected
