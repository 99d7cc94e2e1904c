"""Runs in the side environment: the real libraries' outputs for the inputs in a folder."""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
import torch_scatter
from allennlp.common import Params
from allennlp.data import Token, Vocabulary
from allennlp.models.archival import archive_model, load_archive
from allennlp.modules.elmo import _ElmoBiLm, batch_to_ids
from allennlp_models.structured_prediction import SrlBert
from transformers import BertConfig, BertModel

ELMO_BATCH_SIZES = (64, 128)


def elmo(folder, inputs):
    model = _ElmoBiLm(str(folder / "options.json"), str(folder / "weights.hdf5")).eval()

    def layers(sentences):
        model._elmo_lstm.reset_states()
        return torch.stack(model(batch_to_ids(sentences))["activations"], dim=2)

    checked = layers(inputs["sentences"])
    outputs = {f"elmo{i}": checked[i, 1 : len(s) + 1] for i, s in enumerate(inputs["sentences"])}
    # AllenNLP at its best: sentences sorted by length, and the faster of the batch sizes.
    timed, seconds = sorted(inputs["timed"], key=len), []
    for size in ELMO_BATCH_SIZES:
        start = time.perf_counter()
        for first in range(0, len(timed), size):
            layers(timed[first : first + size])
        seconds.append(time.perf_counter() - start)
    return {**outputs, "elmo_seconds": torch.tensor(min(seconds))}


def srl(folder, inputs):
    bert, saved = folder / "bert-uncased", folder / "srl"
    bert.mkdir()
    (bert / "vocab.txt").write_text("\n".join(inputs["word_pieces"]) + "\n", encoding="utf-8")
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = BertConfig(len(inputs["word_pieces"]), initializer_range=0.5, **sizes)
    BertModel(config).save_pretrained(bert)
    vocabulary = Vocabulary()
    vocabulary.add_tokens_to_namespace(inputs["labels"], "labels")
    vocabulary.save_to_files(saved / "vocabulary")
    torch.save(SrlBert(vocabulary, str(bert)).state_dict(), saved / "best.th")
    reader = {"type": "srl", "bert_model_name": str(bert)}
    model = {"type": "srl_bert", "bert_model": str(bert)}
    Params({"dataset_reader": reader, "model": model}).to_file(saved / "config.json")
    archive_model(saved, archive_path=folder / "srl.tar.gz")

    archive, outputs, tags = load_archive(folder / "srl.tar.gz"), {}, []
    archive.model.eval()
    for i, words in enumerate(inputs["sentences"]):
        for predicate in range(len(words)):
            marks = [int(word == predicate) for word in range(len(words))]
            instance = archive.dataset_reader.text_to_instance(list(map(Token, words)), marks)
            result = archive.model.forward_on_instance(instance)
            outputs[f"srl{i}_{predicate}"] = torch.tensor(result["class_probabilities"])
            tags.append(result["tags"])
    (folder / "tags.json").write_text(json.dumps(tags))
    return outputs


def pooling(inputs):
    nodes, graph_of = torch.tensor(inputs["nodes"]), torch.tensor(inputs["graph_of"])
    with torch.enable_grad():
        nodes.requires_grad_()
        pooled, _ = torch_scatter.scatter_max(nodes, graph_of, dim=0, dim_size=inputs["graphs"])
        pooled.square().sum().backward()
    means = torch_scatter.scatter_mean(nodes, graph_of, dim=0, dim_size=inputs["graphs"])
    return {"max": pooled, "max_gradient": nodes.grad, "mean": means}


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    work = Path(sys.argv[1])
    given = json.loads((work / "inputs.json").read_text(encoding="utf-8"))
    results = {**srl(work, given), **pooling(given), **elmo(work, given)}
    np.savez(work / "expected.npz", **{k: v.detach().numpy() for k, v in results.items()})
