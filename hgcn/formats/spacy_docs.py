"""Writing results onto spaCy `Doc`s."""

from spacy.tokens import Doc, Span

from hgcn.records.results import ResolvedDocument, Result

_GROUPS = {"event": "hgcn_events", "entity": "hgcn_entities"}

Doc.set_extension("hgcn_story", default=None, force=True)
Span.set_extension("hgcn_name", default=None, force=True)
Span.set_extension("hgcn_confidence", default=None, force=True)


def annotate_doc(doc: Doc, resolved: ResolvedDocument, result: Result) -> None:
    """A span's label is its kind, and its id is its cluster. It covers whole tokens of `doc`.

    Its `kb_id` is its cluster too, as `Doc.to_json` keeps that and drops the id.
    """
    doc._.hgcn_story = resolved.story
    groups: dict[str, list[Span]] = {kind: [] for kind in _GROUPS}
    for m in resolved.mentions:
        span = doc.char_span(
            m.start, m.end, m.kind, m.cluster, alignment_mode="expand", span_id=m.cluster
        )
        assert span is not None  # a mention is never only white space
        span._.hgcn_name, span._.hgcn_confidence = result.clusters[m.cluster].name, m.confidence
        groups[m.kind].append(span)
    for kind, spans in groups.items():
        doc.spans[_GROUPS[kind]] = spans
