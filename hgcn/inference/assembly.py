"""From a story's chunk results to the rows of its mentions."""

import json
from collections import defaultdict
from collections.abc import Callable
from datetime import date

from hgcn.annotation.names import Profile
from hgcn.inference.merging import ClusterMerger
from hgcn.inference.predictions import PredictedMention
from hgcn.inference.store.database import Database
from hgcn.inference.store.reading import chunk_outlines, stored_result
from hgcn.inference.store.views import stored_document, stored_segments

_Sentences = dict[int, list[PredictedMention]]
_STATED = ("value", "quantity", "status", "lemma", "tag")
_IN_A_SENTENCE = 4096  # mentions, at most


def assemble_story(db: Database, story: str, min_confidence: float) -> dict[int, Profile]:
    """Write its mentions, with the ids that they last had, and return its clusters' profiles.

    A mention whose confidence is under `min_confidence` gets a cluster of its own.
    """
    merger = ClusterMerger(first := db.take("last part", 0))
    for chunk in db.column("SELECT number FROM chunks WHERE story = ? ORDER BY number", story):
        result, found = stored_result(db, chunk), defaultdict[int, _Sentences](dict)
        parts = merger.add(result.summary)
        for passage, sentences in zip(chunk_outlines(db, chunk), result.mentions, strict=True):
            for number, mentions in sentences.items():
                found[passage.document][passage.first_sentence + number] = mentions
        query = "SELECT document, sentence, first_sentence FROM duplicates WHERE first = ?"
        for first_copy in list(found):
            for document, sentence, at in db(query, first_copy):
                if mentions := found[first_copy].get(at, []):
                    found[document][sentence] = mentions
        for document, sentences in found.items():
            _write(db, document, sentences, parts, min_confidence)
    db.take("last part", merger.first_free - first)
    return merger.profiles


def _old_ids(db: Database, document: int) -> Callable[[str, int, int], str | None]:
    """Read beside other documents, a mention may come out a word longer or shorter."""
    query = 'SELECT kind, start, "end", cluster FROM old_mentions WHERE document = ?'
    old = {
        (kind, *span): cluster
        for kind, start, end, cluster in db(query, document)
        for span in ((start, end), (start, None), (None, end))
    }
    return lambda kind, start, end: (
        old.get((kind, start, end)) or old.get((kind, None, end)) or old.get((kind, start, None))
    )


def _write(
    db: Database, number: int, predicted: _Sentences, parts: list[int], min_confidence: float
) -> None:
    document, segments = stored_document(db, number), stored_segments(db, number)
    day = db.one("SELECT date FROM documents WHERE number = ?", number)
    day = day and date.fromisoformat(day)
    old_id = _old_ids(db, number)
    given = defaultdict(list)  # a given mention keeps its own offsets and place
    for place, span in enumerate(segments.mention_spans):
        given[span.sentence].append(place)
    first = db.take("last mention", sum(map(len, predicted.values())))
    rows, roles = [], []
    for sentence, found in sorted(predicted.items()):
        words = segments.offsets[sentence]
        for n, mention in enumerate(found):
            if given[sentence]:
                place = given[sentence][n]
                start, end = document.mentions[place].start, document.mentions[place].end
            else:
                place = sentence * _IN_A_SENTENCE + n
                start, end = words[mention.first_word][0], words[mention.last_word][1]
            phrase: tuple[int | None, ...] = None, None
            if inside := mention.phrase:
                phrase = min(words[inside[0]][0], start), max(words[inside[1]][1], end)
            said, *rest = mention.wording
            wording = json.dumps([[p if isinstance(p, str) else first + p for p in said], *rest])
            part = parts[mention.cluster] if mention.confidence >= min_confidence else -(first + n)
            stated = mention.stated.fields(day)
            rows.append(
                (
                    *(first + n, number, sentence, mention.kind, start, end),
                    *(document.text[start:end], old_id(mention.kind, start, end)),
                    *(mention.confidence, *phrase, *map(stated.get, _STATED)),
                    *(place, mention.type, wording, part, part),
                )
            )
            for order, (role, filler) in enumerate(mention.roles):
                roles.append((first + n, order, first + filler, role, role))
        first += len(found)
    db.many(f"INSERT INTO mentions VALUES ({', '.join('?' * 21)})", rows)
    db.many("INSERT INTO roles VALUES (?, ?, ?, ?, ?)", roles)
