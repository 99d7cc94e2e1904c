"""Which of the package's files a module can import, lazily or not."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent
# These read, write, check and run things, and compute no part of a stage's output.
PLUMBING = """runtime/checkpoints.py runtime/download.py runtime/errors.py runtime/files.py
    runtime/hardware.py runtime/memory.py runtime/params.py runtime/weights.py
    records/corrections.py
    records/dates.py records/document.py records/jsonl.py records/migrations.py
    corpora/conll.py corpora/ecb_archive.py corpora/release.py corpora/splits.py
    corpora/cluster_ids.py runtime/notices.py runtime/processes.py runtime/cores.py
    runtime/own_process.py inference/local_workers.py runtime/streams.py inference/store/database.py
    inference/store/views.py inference/store/packing.py model/params.py
    annotation/spacy_model.py annotation/srl_archive.py
    encoders/auto_model.py encoders/elmo_files.py encoders/features.py encoders/loading.py
    encoders/pretrained.py inference/model_folder.py inference/workers.py evaluation/partitions.py
    stages/checks.py stages/common.py stages/score.py stages/topics_file.py""".split()


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def reachable(path):
    found, pending = set(), [path]
    while pending:
        if (current := pending.pop()) not in found:
            found.add(current)
            names = imported_names(ROOT / current)
            files = (Path(name.replace(".", "/") + ".py") for name in names)
            pending += [file for file in files if (ROOT / file).is_file()]
    return found


def computing_sources(stage):
    """The files that decide a stage's output."""
    plumbing = {Path("hgcn", name) for name in PLUMBING}
    start = Path(f"hgcn/stages/{stage.replace('-', '_')}.py")
    # These two import the other stages' params, and run none of their code.
    files = {start} if stage in ("locate", "export") else reachable(start)
    return files - plumbing
