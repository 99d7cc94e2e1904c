"""What each shortcut for speed costs in CoNLL F1, on the corpus's dev split with given mentions.

python -m benchmarks.shortcuts
"""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import hgcn
from hgcn.corpora.splits import read_splits
from hgcn.evaluation.partitions import score_documents
from hgcn.records.document import Document
from hgcn.stages.common import command, echo_table

_ALL = 10**9
_DENSE = dict.fromkeys(
    (
        "hgcn.model.pair_features._NEIGHBOURS",
        "hgcn.stories.neighbours._POSTINGS",
        "hgcn.stories.neighbours._QUERY_TERMS",
        "hgcn.stories.features._NEIGHBOURS",
    ),
    _ALL,
)
_PART_WORDS = "hgcn.inference.chunks.CHUNK_WORDS"


@command("corpus")
def main(corpus: Path) -> None:
    key = read_splits(corpus, ["dev"])["dev"]
    usual = hgcn.load()
    rows = {
        "as it runs": _f1(usual, key, None, {}),
        "in fp32": _f1(hgcn.load(precision="fp32"), key, None, {}),
        "all pairs of documents and of mentions": _f1(usual, key, None, _DENSE),
        "as one story": _f1(usual, key, "one", {}),
        "as one story, all pairs": _f1(usual, key, "one", _DENSE),
        "as one story, in parts of 2,000 words": _f1(usual, key, "one", {_PART_WORDS: 2000}),
        "stories in parts of 250 words": _f1(usual, key, None, {_PART_WORDS: 250}),
    }
    echo_table(rows)


def _f1(
    resolver: hgcn.Resolver, key: list[Document], topic: str | None, limits: Mapping[str, int]
) -> dict[str, float]:
    with ExitStack() as stack:
        for name, limit in limits.items():
            stack.enter_context(patch(name, limit))
        result = resolver.resolve([d.model_copy(update={"topic": topic}) for d in key])
    response = [document.model_copy(deep=True) for document in key]
    for document, resolved in zip(response, result.documents, strict=True):
        for mention, found in zip(document.mentions, resolved.mentions, strict=True):
            mention.cluster = found.cluster
    return {kind: scores.conll_f1 for kind, scores in score_documents(key, response).items()}


if __name__ == "__main__":
    main()
