import pytest
import torch

from hgcn.corpora.splits import read_annotations
from hgcn.encoders.features import Features
from hgcn.model.batch import build_batch
from hgcn.model.network import HGCN
from hgcn.model.trained import TrainedModel
from hgcn.records.jsonl import read_documents


@pytest.fixture(scope="module")
def model(finished):
    trained = TrainedModel.load(finished / "data/model.safetensors")
    trained.network.eval()
    return trained


@pytest.fixture(scope="module")
def inputs(finished, model):
    documents = [d for d in read_documents(finished / "data/corpus.jsonl") if d.topic == "1_ecb"]
    annotations = read_annotations(finished / "data/annotations.jsonl", documents)
    features = Features(finished / "data/features.h5", annotations)
    settings = model.settings
    topic = build_batch(
        dict(enumerate(annotations)), features, settings.model, settings.frequencies
    )
    return annotations, features, topic


def test_each_mention_points_at_its_own_head_vector(inputs):
    annotations, features, topic = inputs
    for mentions in topic.mentions.values():
        for (index, number), row in zip(mentions.indices, mentions.heads, strict=True):
            annotation = annotations[index]
            mention = annotation.mentions[number]
            before = sum(len(t.words) for s, t in annotation.trees.items() if s < mention.sentence)
            expected = features[annotation.fingerprint].coreference[before + mention.head]
            assert topic.word_vectors()[row].tolist() == expected.tolist()


def test_a_link_serves_both_ends(inputs):
    annotations, _, topic = inputs
    events, entities = (topic.mentions[kind].links for kind in ("event", "entity"))
    assert sum(links.shape[1] for links in events) == sum(len(a.links) for a in annotations) > 0
    for of_events, of_entities in zip(events, entities, strict=True):
        assert sorted(of_events.T.tolist()) == sorted(of_entities.flip(0).T.tolist())


@pytest.mark.parametrize(("kind", "other"), [("event", "entity"), ("entity", "event")])
def test_scores_depend_on_the_other_kinds_clusters(model, inputs, kind, other):
    topic = inputs[2]
    apart, encoding = topic.mentions[other].initial_clusters, model.network.encode(topic)
    together = torch.zeros_like(apart)
    first, second = (model.network(topic, encoding, kind, c) for c in (apart, together))
    assert not torch.allclose(first, second)


def test_the_event_loss_reaches_every_gcn(model, inputs):
    network, topic = model.network, inputs[2]
    logits = network(
        topic, network.encode(topic), "event", topic.mentions["entity"].initial_clusters
    )
    weights = [gcn.layers[0].weight for gcn in (*network.sentence_gcns, network.document_gcn)]
    assert [bool(g.any()) for g in torch.autograd.grad(logits.sum(), weights)] == [True] * 3


@pytest.mark.parametrize("choice", ["head", "none"])
def test_with_no_sentence_gcn_the_head_vector_stays_or_goes(model, inputs, choice):
    params = model.settings.model.model_copy(update={"sentence_gcn": choice})
    topic, network = inputs[2], HGCN(params, word_width=model.settings.word_width)
    encoding = network.encode(topic)
    kept = {n: b.vectors.tolist() for n, b in encoding.blocks["event"].items() if "sent" in n}
    heads = encoding.words[topic.mentions["event"].heads].tolist()
    assert kept == ({"sent head": heads} if choice == "head" else {})
