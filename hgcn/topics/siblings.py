"""Pairing training stories on one theme, so that training sees like events that differ."""

from collections import defaultdict

from sklearn.feature_extraction import DictVectorizer
from sklearn.neighbors import NearestNeighbors

from hgcn.topics.background import Background


def join_siblings(texts: list[str], topic_of: list[str], background: Background) -> list[str]:
    """`topic_of`, with each story under the name of the most alike, if both are still single."""
    stories = defaultdict(list)
    for topic, text in sorted(zip(topic_of, texts, strict=True)):
        stories[topic].append(text)
    if len(stories) < 2:
        return topic_of
    names = list(stories)
    bags = (background.weigh(" ".join(story)) or {"": 1} for story in stories.values())
    search = NearestNeighbors(n_neighbors=1, metric="cosine").fit(
        DictVectorizer().fit_transform(bags)
    )
    distances, nearest = search.kneighbors()
    joined: dict[str, str] = {}
    for story in distances[:, 0].argsort(kind="stable"):
        pair = names[story], names[nearest[story, 0]]
        if joined.keys().isdisjoint(pair):
            joined |= dict.fromkeys(pair, pair[0])
    return [joined.get(topic, topic) for topic in topic_of]
