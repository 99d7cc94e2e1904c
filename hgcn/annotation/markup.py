"""HTML that feeds leave inside a text."""

import html
import re
from collections.abc import Sequence

from hgcn.records.document import Span

_BLOCKS = "p|br|div|li|ul|ol|h[1-6]|blockquote|figure|figcaption|tr"
_MARKUP = re.compile(
    r"&(?:amp;)*(?P<entity>#\d{1,7}|#x[\da-f]{1,6}|[a-z]\w{1,30});"
    rf"|</?(?:(?P<block>{_BLOCKS})|a|b|i|u|em|strong|span|img)(?:\s+[\w-]+=[^<>]{{0,1000}})?\s*/?>",
    re.IGNORECASE,
)


def without_markup(text: str, marked: Sequence[Span] = ()) -> tuple[str, Sequence[int]]:
    """The text as a browser shows it, and where in `text` each character, and its end, lies.

    Markup that a `marked` span divides, or consists of, stays.
    """
    edges, starts = {edge for span in marked for edge in span}, {start for start, _ in marked}
    pieces: list[str] = []
    offsets: list[int] = []
    done = 0
    for match in _MARKUP.finditer(text):
        start, end = match.span()
        if match["entity"]:
            shown = html.unescape(f"&{match['entity']};")
        else:
            shown = "\n\n" if match["block"] else " "
        is_kept = not edges.isdisjoint(range(start + 1, end)) or (
            start in starts and not shown.strip()
        )
        if not is_kept and (len(shown) == 1 or match["block"]):
            pieces += [text[done:start], shown]
            offsets += range(done, start + len(shown))
            done = end
    if not done:
        return text, range(len(text) + 1)
    return "".join(pieces) + text[done:], [*offsets, *range(done, len(text) + 1)]
