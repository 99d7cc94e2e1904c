# docs/params.md describes every key.
corpus: corpora/ecb-plus.yaml
seed: 0
precision: auto
alpha_evn: 0.99
alpha_ent: 0.99

annotate:
  spacy_model: en_core_web_md
  roles: parse

adapt:
  epochs: 3
  rank: 16
  learning_rate: 0.0012

embed:
  encoder: FacebookAI/roberta-base
  revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  window: 1

topics:
  k:
    dev: null
    test: null
  min_similarity: 0.1

model:
  sentence_gcn: separate
  tree: pruned
  document: gcn
  cluster_vectors: true
  residual: true
  layers: 1
  scorer: similarities
  scorer_width: 32
  max_rounds: 4

train:
  epochs: 2
  max_rounds: 2
  learning_rate: 0.001
