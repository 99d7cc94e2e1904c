import re
from collections import defaultdict
from dataclasses import replace

import pytest

from hgcn.formats.answers.answered import Answers
from hgcn.records.results import Story
from tests.inference.support import assembled
from tests.support import marked

_LABEL = re.compile(r"(?<=[]}]):(\w+)")


@pytest.fixture(scope="session")
def collection(spacy_pipeline):
    """From documents whose marked mentions each have their cluster: `[Ann]:ann {left}:left`."""

    def build(*documents):
        resolved, clusters, members, stories = [], {}, defaultdict(list), defaultdict(list)
        for number, fields in enumerate(documents, 1):
            fields = {"text": fields} if isinstance(fields, str) else dict(fields)
            id, text, copy_of = f"d{number}", fields.pop("text"), fields.pop("copy_of", None)
            labels, story = _LABEL.findall(text), fields.pop("story", "s")
            given = marked(_LABEL.sub("", text)).model_copy(update=fields)
            alone = assembled(given, spacy_pipeline, list(map(labels.index, labels)))
            [document] = alone.documents
            ids = {m.cluster: label for m, label in zip(document.mentions, labels, strict=True)}
            mentions = [_relabelled(mention, id, ids) for mention in document.mentions]
            resolved.append(
                replace(document, id=id, story=story, copy_of=copy_of, mentions=mentions)
            )
            stories[story].append(resolved[-1])
            for old, label in ids.items():
                clusters.setdefault(label, alone.clusters[old])
                members[label] += [mention for mention in mentions if mention.cluster == label]
        source = {document.id: document.copy_of or document.id for document in resolved}
        for label, mentions in members.items():
            sources = len({source[mention.document] for mention in mentions})
            clusters[label] = replace(clusters[label], id=label, sources=sources, mentions=mentions)
        told = [
            Story(id, id, len({source[d.id] for d in own}), [d.id for d in own])
            for id, own in stories.items()
        ]
        return Answers(resolved, told, clusters)

    return build


def _relabelled(mention, document, ids):
    roles = tuple(replace(filler, cluster=ids[filler.cluster]) for filler in mention.roles)
    return replace(mention, document=document, cluster=ids[mention.cluster], roles=roles)


@pytest.fixture(scope="session")
def flood(collection):
    first = (
        "A [flood]:flood {killed}:killed 12 [people]:dead [in Leeds]:leeds [on Monday]:monday , "
        "[officials]:officials {said}:said .\n[Ann Lee]:ann {visited}:visited the [town]:leeds ."
    )
    return collection(
        {"text": first, "date": "2024-03-05", "source": "Courier"},
        {"text": first, "date": "2024-03-05", "source": "Echo", "copy_of": "d1"},
        {
            "text": "[Officials]:officials {said}:said the [flood]:flood {killed}:killed "
            "at least 15 [people]:dead .\n[Ann Lee]:ann {resigned}:resigned [yesterday]:day .",
            "date": "2024-03-08",
            "url": "https://www.herald.example/a",
        },
        {
            "text": "[Ann Lee]:ann {founded}:founded a [bank]:bank [in 2009]:year .",
            "date": "2024-04-01",
            "story": "other",
        },
    )
