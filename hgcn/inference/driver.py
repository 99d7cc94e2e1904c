"""The one path from a collection and its stories to a result, for `predict` and `resolve`."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from tqdm import tqdm

from hgcn.inference.assembly import Assembly
from hgcn.inference.chunks import Chunk, Plan
from hgcn.inference.merging import ClusterMerger
from hgcn.inference.predictions import ChunkResult, PredictedMention
from hgcn.records.results import Result
from hgcn.stories.collection import Collection, Stories

RunChunks = Callable[[list[Chunk]], Iterable[ChunkResult]]


def resolve_collection(
    collection: Collection,
    stories: Stories,
    run: RunChunks,
    *,
    progress: bool,
    min_confidence: float = 0,
) -> Result:
    """`run` gives each chunk's result in order, from a `Pipeline` here or on other machines."""
    chunks, duplicates = Plan.of(collection, *stories)
    merger = ClusterMerger()
    found: dict[int, dict[int, list[PredictedMention]]] = defaultdict(dict)  # by document, sentence
    total, hidden = sum(chunk.words for chunk in chunks), None if progress else True
    with tqdm(desc="resolve", total=total, unit="word", unit_scale=True, disable=hidden) as bar:
        for chunk, result in zip(chunks, run(chunks), strict=True):
            clusters = merger.add(chunk.story, result.summary)
            for passage, sentences in zip(chunk.passages, result.mentions, strict=True):
                for number, mentions in sentences.items():
                    renumbered = [m._replace(cluster=clusters[m.cluster]) for m in mentions]
                    found[passage.document][passage.first_sentence + number] = renumbered
            bar.update(chunk.words)

    assembly = Assembly(merger.identities(), min_confidence=min_confidence)
    documents = collection.documents
    for n, original in enumerate(collection.originals):
        repeated = {own: found[other].get(at, []) for own, (other, at) in duplicates[n].items()}
        copy_of = None if original == n else documents[original].id
        assembly.add(
            documents[n],
            collection.segments[n],
            found[n] | repeated,
            story=stories.names[n],
            copy_of=copy_of,
        )
    del found  # as large as the result
    return assembly.result()
