"""The probability that a mention is rightly placed: a logistic regression on its choices' scores.

For a mention in a cluster, that is the probability that it corefers with another member, drawn at
random. For a mention alone, it is the probability that nothing else in its chunk corefers with it.
"""

import torch
from torch import Tensor
from torch.nn.functional import one_hot


def choice_features(scores: Tensor, clusters: Tensor, threshold: float) -> Tensor:
    """(mentions, 5): three columns for a mention in a cluster, and two for one alone.

    A mention may join any cluster, which scores its mean with the other members, or stand alone,
    which scores the threshold. The columns are the logits of its choice and of the runner-up, and
    a constant. For a mention alone the choice's logit is itself a constant.
    """
    if not len(clusters):
        return torch.zeros(0, 5)
    members = one_hot(clusters).float()  # (mentions, clusters)
    other_members = members.sum(0) - members
    joining = (scores.clone().fill_diagonal_(0) @ members / other_members.clamp(min=1)).clamp(min=0)
    chosen = joining.gather(1, clusters[:, None])[:, 0].logit(1e-3)
    rival = joining.scatter(1, clusters[:, None], 0).amax(1)
    alone = (clusters.bincount()[clusters] == 1).float()
    linked = torch.stack([chosen, rival.clamp(min=threshold).logit(1e-3), torch.ones_like(alone)])
    return torch.stack([*(linked * (1 - alone)), rival.logit(1e-3) * alone, alone], dim=1)


def confidences(
    scores: Tensor, clusters: Tensor, *, threshold: float, calibration: list[float]
) -> Tensor:
    return (choice_features(scores, clusters, threshold) @ torch.tensor(calibration)).sigmoid()


def without_doubtful(clusters: Tensor, confidence: Tensor, least: float) -> Tensor:
    """Each mention under the `least` confidence leaves its cluster. Numbers again have no gaps.

    Average linkage admits a mention that is only a little like each member of a large cluster.
    """
    alone = len(clusters) + torch.arange(len(clusters))
    return clusters.where(confidence >= least, alone).unique(return_inverse=True)[1]


def without_weak_joins(
    clusters: Tensor, scores: Tensor, documents: Tensor, is_anchor: Tensor, least: float
) -> Tensor:
    """A cluster with no anchor parts by document, unless its links across them average `least`.

    One report's "supporters" or "officials" are seldom another's.
    """
    across = (clusters[:, None] == clusters) & (documents[:, None] != documents)
    margins = clusters.bincount((scores - least).where(across, 0).sum(1))
    is_weak = (margins < 0) & (clusters.bincount(is_anchor.float()) == 0)
    apart = len(clusters) * (1 + documents) + clusters
    return apart.where(is_weak[clusters], clusters).unique(return_inverse=True)[1]


def share_right(clusters: Tensor, gold: Tensor) -> Tensor:
    """What `confidences` estimates."""
    linked, coreferent = ((c[:, None] == c).fill_diagonal_(False) for c in (clusters, gold))
    right = (linked & coreferent).sum(1) / linked.sum(1)
    return right.where(linked.any(1), ~coreferent.any(1))


def calibrate(features: Tensor, targets: Tensor) -> list[float]:
    """Newton's method, with a weak prior so that a small dev split gives finite weights."""
    weights, prior = torch.zeros(features.shape[1]), torch.eye(features.shape[1])
    for _ in range(25):
        found = (features @ weights).sigmoid()
        curvature = features.T * (found * (1 - found)) @ features + prior
        weights += torch.linalg.solve(curvature, features.T @ (targets - found) - weights)
    return weights.tolist()
