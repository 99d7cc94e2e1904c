"""The tags of spaCy's entity recogniser, decoded for all words at once.

spaCy tests each of its 74 moves at each word, which takes as long as its network. But outside a
name the best move depends on the word alone, and inside one only two moves are allowed.
"""

from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

_NONE = -1


def ner_tags(recogniser: Any, sentences: list[Doc]) -> list[list[str]]:
    """Each word's `ent_type_`, as `recogniser` would set it in sentences that have no names yet."""
    network, moves = recogniser.model.predict(sentences), recogniser.moves
    names = [moves.get_class_name(n).partition("-") for n in range(moves.n_moves)]
    number = {(action, label): n for n, (action, _, label) in enumerate(names)}
    begins = np.array([action == "B" and bool(label) for action, _, label in names])
    units = np.array([action == "U" and bool(label) for action, _, label in names])

    def scores(*features: NDArray[np.int_]) -> NDArray[np.float32]:
        """From a word, and the first and the latest word of the name that is open."""
        hidden = network.state2vec.predict(np.stack(features, 1).astype(np.int32))
        return network.vec2scores.predict(hidden)

    bounds = list(accumulate(map(len, sentences), initial=0))
    words, none = np.arange(bounds[-1]), np.full(bounds[-1], _NONE)
    is_last = np.isin(words + 1, bounds)[:, None]
    is_space = np.concatenate([doc.to_array("IS_SPACE") for doc in sentences])[:, None] > 0
    allowed = (begins & ~is_last | units) & ~is_space
    allowed[:, number["O", ""]] = True
    first_moves = np.where(allowed, scores(words, none, none), -np.inf).argmax(1)
    labels = [names[move][2] for move in first_moves]

    # Every name that could begin is followed to its end, even one inside another.
    ends, unclosed = words.copy(), words[begins[first_moves]]
    while len(unclosed):
        ends[unclosed] += 1
        at, rows = ends[unclosed], np.arange(len(unclosed))
        found = scores(at, unclosed, at - 1)
        inside, last = (found[rows, [number[a, labels[w]] for w in unclosed]] for a in "IL")
        unclosed = unclosed[(inside > last) & ~is_last[at, 0]]

    tags: list[str] = []
    while (word := len(tags)) < len(words):
        tags += [labels[word]] * (ends[word] + 1 - word)
    return [tags[start:stop] for start, stop in pairwise(bounds)]
