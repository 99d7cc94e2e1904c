"""One self-contained page. The results are data in it, which its script only ever shows as text."""

import base64
import hashlib
import json
import re
from graphlib import TopologicalSorter
from importlib.resources import files
from string import Template

from hgcn.formats.report.tables import report_data
from hgcn.records.results import Result

_FILES = files("hgcn.formats.report")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function) (?:(\w+)|\{([^}]*)\}))", re.MULTILINE)


def report_page(result: Result) -> str:
    style = "".join(_read(f"style/{name}.css") for name in ("base", "layout", "views", "sources"))
    script = _script()
    # With no "<" in it, nothing in the data can end its element.
    data = json.dumps(report_data(result), separators=(",", ":")).replace("<", "\\u003c")
    return Template(_read("report.html")).substitute(
        style=style, style_hash=_hash(style), script=script, script_hash=_hash(script), data=data
    )


def _script() -> str:
    """A page with no other file cannot import, so each ES module becomes a function."""
    names = sorted(
        file.name.removesuffix(".js")
        for file in (_FILES / "script").iterdir()
        if file.name.endswith(".js")
    )
    sources = {name: _read(f"script/{name}.js") for name in names}
    imports = {name: [module for _, module in _IMPORT.findall(sources[name])] for name in names}
    parts = ["const modules = {};"]
    for name in TopologicalSorter(imports).static_order():
        exports = ", ".join(one or several for one, several in _EXPORT.findall(sources[name]))
        body = _IMPORT.sub(r"const \1 = modules.\2;", _EXPORT.sub("", sources[name]))
        parts.append(
            f"modules.{name} = await (async () => {{\n{body}return {{ {exports} }};\n}})();"
        )
    return "\n".join(parts)


def _read(name: str) -> str:
    return (_FILES / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """By which the content security policy allows this source and no other."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
