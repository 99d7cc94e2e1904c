# docs/params.md describes every key.
corpus: corpora/ecb-plus.yaml
seed: 0
precision: auto
alpha_evn: 0.99
alpha_ent: 0.99

annotate:
  spacy_model: en_core_web_md
  roles: parse
  pronouns: document

adapt:
  epochs: 4
  rank: 16
  learning_rate: 0.0008
  step_words: 350
  dropout: 0.1
  blanking: 0.05
  held_out: 0.3
  closing_epochs: 2
  corpus_words: null
  exit_layer: 0

embed:
  encoder: FacebookAI/roberta-base
  revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  window: 1
  story_window: 220

topics:
  method: model
  threshold: 0.6
  k:
    dev: null
    test: null

detector:
  epochs: 10
  learning_rate: 0.002
  threshold: 0.35

model:
  sentence_gcn: separate
  tree: pruned
  document: gcn
  cluster_vectors: true
  residual: true
  layers: 1
  scorer: similarities
  scorer_width: 64
  conflicts: true
  within_document: learned
  event_cosine: null
  max_rounds: 4

train:
  epochs: 4
  max_rounds: 2
  chain_weights: true
  learning_rate: 0.001

predict:
  link_names: true
  least_confidence:
    event: 0
    entity: 0
  least_unnamed: 0
