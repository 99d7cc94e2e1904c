"""Which of the package's files a module can import, lazily or not."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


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
            files = (
                Path(name.replace(".", "/") + ".py") for name in imported_names(ROOT / current)
            )
            pending += [file for file in files if (ROOT / file).is_file()]
    return found
