"""How sure the model is of each mention's cluster."""

import torch
from torch import Tensor
from torch.nn.functional import one_hot, pad

_SLOPE = 0.7


def confidences(scores: Tensor, clusters: Tensor, threshold: float) -> Tensor:
    """sigmoid(slope × margin), where the margin is between two choices' logits.

    A mention may join any cluster, which scores its mean with the other members, or stand alone,
    which scores the threshold. The margin is by how much its choice beats the best other one.
    """
    if not len(clusters):
        return torch.zeros(0)
    members = one_hot(clusters).float()  # (mentions, clusters)
    other_members = members.sum(0) - members
    joining = scores.clone().fill_diagonal_(0) @ members / other_members.clamp(min=1)
    choices = pad(joining, (0, 1), value=threshold)  # the last column is standing alone
    is_alone = clusters.bincount()[clusters] == 1
    chosen = torch.where(is_alone, joining.shape[1], clusters)[:, None]
    runner_up = choices.scatter(1, chosen, 0).amax(1)
    margin = choices.gather(1, chosen)[:, 0].logit(1e-6) - runner_up.logit(1e-6)
    return (_SLOPE * margin).sigmoid()
