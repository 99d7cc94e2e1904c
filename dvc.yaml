# Each stage lists exactly the source that it imports; tests/test_dvc_yaml.py checks that.
stages:
  fetch:
    cmd: python -m stages.fetch
    deps:
      - ${corpus}
      - stages/fetch.py
      - hgcn/commands/common.py
      - hgcn/commands/fetch.py
      - hgcn/corpus/ecb_archive.py
      - hgcn/corpus/ecb_release.py
      - hgcn/download.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/params.py
    params: [corpus]
    outs:
      - data/corpus.zip

  parse:
    cmd: python -m stages.parse
    deps:
      - data/corpus.zip
      - stages/parse.py
      - hgcn/commands/common.py
      - hgcn/commands/parse.py
      - hgcn/corpus/counts.py
      - hgcn/corpus/document.py
      - hgcn/corpus/ecb_archive.py
      - hgcn/corpus/ecb_xml.py
      - hgcn/corpus/jsonl.py
      - hgcn/errors.py
      - hgcn/files.py
    outs:
      - data/corpus.jsonl
      - metrics/corpus.json: {cache: false}

  annotate:
    cmd: python -m stages.annotate
    deps:
      - data/corpus.jsonl
      - stages/annotate.py
      - hgcn/annotation
      - hgcn/commands/annotate.py
      - hgcn/commands/common.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/download.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/params.py
      - hgcn/scoring/metrics.py
    params: [annotate]
    outs:
      - data/annotations.jsonl
      - metrics/within_document.json: {cache: false}

  adapt:
    cmd: python -m stages.adapt
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - stages/adapt.py
      - hgcn/adaptation
      - hgcn/annotation/records.py
      - hgcn/commands/adapt.py
      - hgcn/commands/common.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/download.py
      - hgcn/encoders/adapter.py
      - hgcn/encoders/batching.py
      - hgcn/encoders/elmo_files.py
      - hgcn/encoders/params.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/params.py
      - hgcn/pooling.py
      - hgcn/weights.py
    params: [seed, precision, embed, adapt]
    outs:
      - data/adapter.safetensors

  embed:
    cmd: python -m stages.embed
    deps:
      - data/annotations.jsonl
      - data/adapter.safetensors
      - stages/embed.py
      - hgcn/annotation/records.py
      - hgcn/commands/common.py
      - hgcn/commands/embed.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/download.py
      - hgcn/encoders
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/params.py
      - hgcn/pooling.py
      - hgcn/weights.py
    params: [precision, embed]
    outs:
      - data/features.h5

  topics:
    cmd: python -m stages.topics
    deps:
      - data/corpus.jsonl
      - stages/topics.py
      - hgcn/commands/common.py
      - hgcn/commands/topics.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/params.py
      - hgcn/topics
    params: [topics]
    outs:
      - data/topics.json
      - metrics/topics.json: {cache: false}

  train:
    cmd: python -m stages.train
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/features.h5
      - data/topics.json
      - stages/train.py
      - hgcn/annotation/records.py
      - hgcn/clustering/agglomerative.py
      - hgcn/clustering/algorithm1.py
      - hgcn/clustering/inference.py
      - hgcn/commands/common.py
      - hgcn/commands/train.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/encoders/features.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/model
      - hgcn/params.py
      - hgcn/pooling.py
      - hgcn/scoring/metrics.py
      - hgcn/topics/assignments.py
      - hgcn/training
      - hgcn/weights.py
    params: [seed, precision, alpha_evn, alpha_ent, model, train]
    outs:
      - data/model.safetensors
      - metrics/training.csv: {cache: false}
      - metrics/thresholds.csv: {cache: false}

  predict:
    cmd: python -m stages.predict
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/features.h5
      - data/topics.json
      - data/model.safetensors
      - stages/predict.py
      - hgcn/annotation/records.py
      - hgcn/clustering
      - hgcn/commands/common.py
      - hgcn/commands/predict.py
      - hgcn/corpus/conll.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/encoders/features.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/model
      - hgcn/params.py
      - hgcn/pooling.py
      - hgcn/topics/assignments.py
      - hgcn/weights.py
    params: [precision]
    outs:
      - data/predictions

  score:
    cmd: python -m stages.score
    deps:
      - data/corpus.jsonl
      - data/predictions
      - stages/score.py
      - hgcn/commands/common.py
      - hgcn/commands/score.py
      - hgcn/corpus/conll.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/scoring
    outs:
      - metrics/summary.json: {cache: false}
      - metrics/dev.json: {cache: false}
      - metrics/dev.no-singletons.json: {cache: false}
      - metrics/dev.lemma.json: {cache: false}
      - metrics/dev.lemma.no-singletons.json: {cache: false}
      - metrics/test.json: {cache: false}
      - metrics/test.no-singletons.json: {cache: false}
      - metrics/test.lemma.json: {cache: false}
      - metrics/test.lemma.no-singletons.json: {cache: false}

metrics:
  - metrics/summary.json

plots:
  - Training loss:
      x: epoch
      y: {metrics/training.csv: loss}
  - Dev CoNLL F1 by epoch:
      x: epoch
      y: {metrics/training.csv: [dev_event, dev_entity]}
      y_label: CoNLL F1
  - Dev CoNLL F1 by threshold:
      x: threshold
      y: {metrics/thresholds.csv: [event, entity]}
      y_label: CoNLL F1
