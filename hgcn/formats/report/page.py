"""One self-contained page. The results are data in it, which its script only ever shows as text."""

import base64
import hashlib
import json
from importlib.resources import files
from string import Template
from typing import Any

from hgcn.records.results import Result


def report_page(result: Result) -> str:
    page, style, script = (
        (files("hgcn.formats.report") / f"report.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    # With no "<" in it, nothing in the data can end its element.
    data = json.dumps(_data(result), ensure_ascii=False, separators=(",", ":")).replace(
        "<", "\\u003c"
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return Template(page).substitute(style=style, script=script, digest=digest, data=data)


def _data(result: Result) -> dict[str, Any]:
    """Things refer to each other by their place in these lists."""
    stories = {story.id: number for number, story in enumerate(result.stories)}
    documents = {document.id: number for number, document in enumerate(result.documents)}
    clusters = {cluster: number for number, cluster in enumerate(result.clusters)}
    return {
        "stories": [{"title": story.title, "sources": story.sources} for story in result.stories],
        "documents": [
            {
                "id": document.id,
                "text": document.text,
                "date": document.given.date,
                "story": stories[document.story],
                "source": documents[document.copy_of or document.id],
            }
            for document in result.documents
        ],
        "clusters": [
            [
                cluster.kind,
                cluster.name,
                {
                    role: [clusters[c] for c in fillers[:3]]
                    for role, fillers in cluster.roles.items()
                },
                [
                    [documents[m.document], m.start, m.end, round(100 * m.confidence)]
                    for m in cluster.mentions
                ],
            ]
            for cluster in result.clusters.values()
        ],
    }
