"""Each equation of the paper, on a case small enough to work by hand."""

import math

import pytest
import torch
from torch import tensor
from torch.nn.functional import normalize
from torch.testing import assert_close

from hgcn.model.cluster_vectors import cluster_vectors
from hgcn.model.document_gcn import document_vectors, interaction_graphs
from hgcn.model.gcn import GCN, Graphs
from hgcn.model.loss import coreference_loss, total_loss
from hgcn.model.pair_scorer import BLOCK_LENGTH, FeatureBlock, PairScorer
from hgcn.model.pruned_tree import pruned_tree
from hgcn.model.regulariser import regulariser
from hgcn.model.sentence_gcn import Forest, MentionTree, sentence_vectors
from hgcn.records.annotation import RoleLink
from tests.support import tree

# The paper's sentence S1.
O_BRIEN = tree(
    """O'Brien/NNP/nsubjpass/2 was/VBD/auxpass/2 forced/VBN/ROOT/-1 into/IN/prep/2 the/DT/det/6
    drastic/JJ/amod/6 step/NN/pobj/3 of/IN/prep/6 leaving/VBG/pcomp/7 the/DT/det/10
    76ers/NNPS/dobj/8"""
)


@pytest.mark.parametrize(
    ("head", "linked", "expected"),
    [
        (8, [0, 10], "O'Brien forced into step of leaving 76ers"),
        (10, [8], "leaving 76ers"),
        (4, [5], "the drastic step"),
        (8, [], "leaving"),
    ],
)
def test_pruned_tree(head, linked, expected):
    words = sorted(pruned_tree(O_BRIEN, head, linked))
    assert " ".join(O_BRIEN.words[word] for word in words) == expected


def scalar_gcn(weight, bias=0.0, *, residual=False, layers=1):
    gcn = GCN(width=1, layers=layers, residual=residual)
    for layer in gcn.layers:
        layer.weight.data.fill_(weight)
        layer.bias.data.fill_(bias)
    return gcn


@pytest.mark.parametrize("residual", [False, True])
def test_gcn_layer(residual):
    # The path 0 - 1 - 2, and node 3 alone. With loops, the degrees are 2, 3, 2 and 1.
    graphs = Graphs.of({(0, 1), (1, 2)}, [0, 0, 0, 1], count=2)
    nodes, root6 = tensor([[2.0], [3.0], [4.0], [-5.0]]), math.sqrt(6)
    mixed = [2 / 2 + 3 / root6, 2 / root6 + 3 / 3 + 4 / root6, 3 / root6 + 4 / 2, -5]
    expected = tensor([[max(0, 2 * value + 1)] for value in mixed]) + residual * nodes
    assert_close(scalar_gcn(2, 1, residual=residual)(nodes, graphs), expected)


def test_layers_stack():
    alone = Graphs.of(set(), [0], count=1)
    assert scalar_gcn(2, 1, layers=2)(tensor([[3.0]]), alone).item() == 2 * (2 * 3 + 1) + 1


def test_max_pool_keeps_negative_maxima():
    nodes = tensor([[-1.0, 5], [-3, 7], [2, -2]])
    assert Graphs.of(set(), [0, 0, 1], count=2).max_pool(nodes).tolist() == [[-1, 7], [2, -2]]


WORDS, PARENT_OF = tensor([[2.0], [6.0], [100.0], [1.0]]), {0: 1, 2: 1}


def test_sentence_vectors_read_only_the_pruned_tree():
    trees = [MentionTree(0, frozenset({0, 1})), MentionTree(3, frozenset({3}))]
    found = sentence_vectors(scalar_gcn(1, residual=True), WORDS, Forest.of(trees, PARENT_OF))
    # Both words of the first tree gain their mean, 4. Word 2 hangs from word 1, but is pruned.
    assert_close(found, tensor([[2.0 + 4, 6 + 4], [1 + 1, 1 + 1]]))


def test_regulariser_counts_a_sentence_once_for_each_mention():
    pair, single = frozenset({0, 1}), frozenset({3})
    forest = Forest.of(
        [MentionTree(0, pair), MentionTree(1, pair), MentionTree(3, single)], PARENT_OF
    )
    found = regulariser(scalar_gcn(1), scalar_gcn(3), WORDS, forest)
    assert found.item() == pytest.approx(2 * (4 - 12) ** 2 + (1 - 3) ** 2)


def test_document_vectors_follow_role_links_and_initial_clusters():
    # Document 0: entities 0 and 1 corefer. Document 1: entity 2 is an argument of event 3.
    graphs = interaction_graphs([RoleLink(3, "arg0", 2)], [0, 0, 1, 2], [0, 0, 1, 1], count=2)
    found = document_vectors(scalar_gcn(1), tensor([[2.0], [6.0], [10.0], [20.0]]), graphs)
    assert_close(found, tensor([[4.0], [15.0]]))


def test_cluster_vectors():
    heads, clusters = tensor([[2.0], [4.0], [9.0]]), tensor([0, 0, 1])
    # Mention 0 has one filler, mention 1 has none, and mention 2 has two.
    vectors, row_of = cluster_vectors(heads, clusters, tensor([[0, 2, 2], [0, 1, 2]]), mentions=3)
    assert vectors[row_of].tolist() == [[3], [0], [(3 + 9) / 2]]


def test_the_scorer_equals_a_plain_network_on_concatenated_pairs():
    torch.manual_seed(0)
    scorer = PairScorer(block_widths=[3, 2], hidden_width=4)
    for parameter in scorer.parameters():
        parameter.data.normal_(std=0.1)
    own, shared, row_of = torch.randn(4, 3), torch.randn(2, 2), tensor([1, 0, 0, 1])
    r = BLOCK_LENGTH * torch.cat([normalize(own), normalize(shared[row_of])], dim=1)
    weights = torch.cat([*torch.cat(list(scorer.sides), 2), *scorer.products], dim=1)
    pairs = torch.stack([torch.cat([first, second, first * second]) for first in r for second in r])
    expected = scorer.output((pairs @ weights.T + scorer.bias).relu()).view(4, 4)
    assert_close(scorer([FeatureBlock(own), FeatureBlock(shared, row_of)]), expected)


def test_loss():
    probabilities = tensor([[0.1, 0.8, 0.3], [0.6, 0.1, 0.5], [0.2, 0.4, 0.1]])
    coreference = coreference_loss(probabilities.logit(), tensor([7, 7, 9]), chain_weights=False)
    assert coreference.item() == pytest.approx(-math.log(0.8 * 0.6 * 0.7 * 0.5 * 0.8 * 0.6))
    assert total_loss(tensor(10.0), tensor(100.0), alpha=0.7).item() == pytest.approx(37)
