"""AllenNLP's BERT role labeller (Shi and Lin 2019), asked about any word, nouns included."""

from collections.abc import Iterator
from itertools import accumulate, chain

import torch
from torch import Tensor, nn
from transformers import AutoTokenizer, BertConfig, BertModel

from hgcn.annotation.srl_archive import SrlArchive, build_from_archive
from hgcn.records.annotation import Argument, Role, Tree, head_word

_ROLE_OF: dict[str, Role] = {
    "ARG0": "arg0",
    "ARG1": "arg1",
    "ARGM-LOC": "location",
    "ARGM-TMP": "time",
}


class BertSrl(nn.Module):
    def __init__(self, archive: SrlArchive) -> None:
        super().__init__()
        bert = archive.bert
        config = BertConfig(**bert) if isinstance(bert, dict) else BertConfig.from_pretrained(bert)
        # These two names are the archive's.
        self.bert_model = BertModel(config, add_pooling_layer=False)
        self.tag_projection_layer = nn.Linear(config.hidden_size, len(archive.labels))
        self.load_state_dict({name: archive.weights[name] for name in self.state_dict()})
        self.eval()
        self._labels = archive.labels
        self._limit = config.max_position_embeddings - 2
        self._tokenizer = AutoTokenizer.from_pretrained(archive.tokenizer)
        self._lower_case = "uncased" in archive.tokenizer

    @classmethod
    def load(cls, name: str) -> BertSrl:
        return build_from_archive(name, cls)

    def forward(self, tree: Tree, predicates: list[int]) -> list[list[Argument]]:
        return [list(read_arguments(tree, self.tag(tree.words, word))) for word in predicates]

    def tag(self, words: list[str], predicate: int) -> list[str]:
        """A BIO tag for each word. In a sentence too long for BERT, far words are `O`."""
        probabilities, first_pieces = self.probabilities(words, predicate)
        path = decode_bio(probabilities, self._labels)
        return [path[piece] if 0 < piece < len(path) - 1 else "O" for piece in first_pieces]

    @torch.inference_mode()
    def probabilities(self, words: list[str], predicate: int) -> tuple[Tensor, list[int]]:
        """(pieces, labels), and the position there of each word's first piece."""
        split = [self._pieces(word) for word in words]
        starts = [0, *accumulate(map(len, split))]
        skip = max(0, min(starts[predicate] - self._limit // 2, starts[-1] - self._limit))
        pieces = list(chain.from_iterable(split))[skip : skip + self._limit]
        ids = torch.tensor([[self._tokenizer.cls_token_id, *pieces, self._tokenizer.sep_token_id]])
        positions = [start - skip + 1 for start in starts]
        marks = torch.zeros_like(ids)
        marks[0, positions[predicate] : positions[predicate + 1]] = 1
        hidden = self.bert_model(input_ids=ids, token_type_ids=marks).last_hidden_state[0]
        return self.tag_projection_layer(hidden).softmax(1), positions[:-1]

    def _pieces(self, word: str) -> list[int]:
        """WordPiece alone, as in training: no splitting at punctuation, no accents stripped."""
        word_piece = self._tokenizer.backend_tokenizer.model
        parts = (word.lower() if self._lower_case else word).split()
        return [piece.id for part in parts for piece in word_piece.tokenize(part)]


def decode_bio(scores: Tensor, labels: list[str]) -> list[str]:
    """Viterbi: the tags with the greatest total score, where I-X follows only B-X or I-X."""

    def penalties(previous: str) -> list[float]:
        return [-torch.inf if t[0] == "I" and t[1:] != previous[1:] else 0.0 for t in labels]

    transitions = torch.tensor([penalties(previous) for previous in labels])
    totals, steps = scores[0] + torch.tensor(penalties("O")), []
    for row in scores[1:]:
        best, previous = (totals[:, None] + transitions).max(0)
        totals = best + row
        steps.append(previous.tolist())
    path = [int(totals.argmax())]
    for step in reversed(steps):
        path.append(step[path[-1]])
    return [labels[label] for label in reversed(path)]


def read_arguments(tree: Tree, tags: list[str]) -> Iterator[Argument]:
    spans: list[tuple[str, list[int]]] = []
    for word, tag in enumerate(tags):
        if tag.startswith("B-") or word == 0 or tag[2:] != tags[word - 1][2:]:
            spans.append((tag[2:], []))
        spans[-1][1].append(word)
    for label, words in spans:
        if label in _ROLE_OF:
            yield Argument(_ROLE_OF[label], head_word(tree, words))
