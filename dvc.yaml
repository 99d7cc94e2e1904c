# Each stage lists exactly the source that it imports; tests/test_dvc_yaml.py checks that.
stages:
  fetch:
    cmd: python -m stages.fetch
    deps:
      - ${corpus}
      - stages/fetch.py
      - hgcn/commands/common.py
      - hgcn/commands/fetch.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/ecb_archive.py
      - hgcn/corpus/ecb_release.py
      - hgcn/corpus/jsonl.py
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
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/ecb_archive.py
      - hgcn/corpus/ecb_xml.py
      - hgcn/corpus/jsonl.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/params.py
      - hgcn/topics/background.py
      - hgcn/topics/datelines.py
      - hgcn/topics/kmeans.py
      - hgcn/topics/neighbours.py
      - hgcn/topics/own_corpus.py
      - hgcn/topics/params.py
      - hgcn/topics/vectors.py
    params: [topics]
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
      - hgcn/corpus/dates.py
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

  topics:
    cmd: python -m stages.topics
    deps:
      - data/corpus.jsonl
      - stages/topics.py
      - hgcn/commands/common.py
      - hgcn/commands/topics.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/params.py
      - hgcn/topics/assignments.py
      - hgcn/topics/background.py
      - hgcn/topics/datelines.py
      - hgcn/topics/kmeans.py
      - hgcn/topics/neighbours.py
      - hgcn/topics/params.py
      - hgcn/topics/stage.py
      - hgcn/topics/vectors.py
    params: [topics]
    outs:
      - data/topics.json
      - metrics/topics.json: {cache: false}

  adapt:
    cmd: python -m stages.adapt
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - stages/adapt.py
      - hgcn/adaptation
      - hgcn/annotation/records.py
      - hgcn/checkpoints.py
      - hgcn/commands/adapt.py
      - hgcn/commands/common.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/download.py
      - hgcn/encoders/adapter.py
      - hgcn/encoders/auto_model.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/batching.py
      - hgcn/encoders/elmo_files.py
      - hgcn/encoders/mention_vectors.py
      - hgcn/encoders/params.py
      - hgcn/encoders/precision.py
      - hgcn/encoders/pretrained.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/stories.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/params.py
      - hgcn/parts.py
      - hgcn/pooling.py
      - hgcn/resumption.py
      - hgcn/weights.py
    params: [seed, precision, embed, adapt]
    outs:
      - data/adapter.safetensors

  embed:
    cmd: python -m stages.embed
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/topics.json
      - data/adapter.safetensors
      - stages/embed.py
      - hgcn/annotation/records.py
      - hgcn/commands/common.py
      - hgcn/commands/embed.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/download.py
      - hgcn/encoders/adapter.py
      - hgcn/encoders/auto_model.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/batching.py
      - hgcn/encoders/elmo.py
      - hgcn/encoders/elmo_files.py
      - hgcn/encoders/features.py
      - hgcn/encoders/loading.py
      - hgcn/encoders/params.py
      - hgcn/encoders/precision.py
      - hgcn/encoders/pretrained.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/stage.py
      - hgcn/encoders/stories.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/params.py
      - hgcn/parts.py
      - hgcn/pooling.py
      - hgcn/topics/assignments.py
      - hgcn/weights.py
    params: [precision, embed]
    outs:
      - data/features.h5

  train-rescorer:
    cmd: python -m stages.train_rescorer
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/adapter.safetensors
      - data/features.h5
      - stages/train_rescorer.py
      - hgcn/adaptation/objective.py
      - hgcn/adaptation/stories.py
      - hgcn/adaptation/student.py
      - hgcn/adaptation/tuner.py
      - hgcn/annotation/records.py
      - hgcn/checkpoints.py
      - hgcn/commands/common.py
      - hgcn/commands/train_rescorer.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/encoders/adapter.py
      - hgcn/encoders/auto_model.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/batching.py
      - hgcn/encoders/features.py
      - hgcn/encoders/mention_vectors.py
      - hgcn/encoders/params.py
      - hgcn/encoders/precision.py
      - hgcn/encoders/pretrained.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/params.py
      - hgcn/parts.py
      - hgcn/pooling.py
      - hgcn/rescoring/cross_encoder.py
      - hgcn/rescoring/params.py
      - hgcn/rescoring/sentences.py
      - hgcn/rescoring/stage.py
      - hgcn/rescoring/training.py
      - hgcn/resumption.py
      - hgcn/weights.py
    params: [seed, precision, embed, rescorer]
    outs:
      - data/rescorer.safetensors

  train-detector:
    cmd: python -m stages.train_detector
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/features.h5
      - stages/train_detector.py
      - hgcn/annotation/records.py
      - hgcn/commands/common.py
      - hgcn/commands/train_detector.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/detection
      - hgcn/encoders/features.py
      - hgcn/encoders/params.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/params.py
      - hgcn/scoring/metrics.py
      - hgcn/weights.py
    params: [seed, detector]
    outs:
      - data/detector.safetensors
      - metrics/detection.json: {cache: false}

  train:
    cmd: python -m stages.train
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/features.h5
      - data/topics.json
      - stages/train.py
      - hgcn/adaptation/objective.py
      - hgcn/annotation/entity.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/people.py
      - hgcn/annotation/records.py
      - hgcn/checkpoints.py
      - hgcn/clustering/agglomerative.py
      - hgcn/clustering/algorithm1.py
      - hgcn/clustering/inference.py
      - hgcn/commands/common.py
      - hgcn/commands/train.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/encoders/features.py
      - hgcn/encoders/params.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/model
      - hgcn/naming/profiles.py
      - hgcn/params.py
      - hgcn/parts.py
      - hgcn/pooling.py
      - hgcn/resumption.py
      - hgcn/scoring/metrics.py
      - hgcn/topics/assignments.py
      - hgcn/topics/background.py
      - hgcn/topics/siblings.py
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
      - data/rescorer.safetensors
      - data/detector.safetensors
      - data/model.safetensors
      - stages/predict.py
      - hgcn/annotation/bert_srl.py
      - hgcn/annotation/entity.py
      - hgcn/annotation/heads.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/linker.py
      - hgcn/annotation/params.py
      - hgcn/annotation/people.py
      - hgcn/annotation/pronouns.py
      - hgcn/annotation/records.py
      - hgcn/annotation/role_links.py
      - hgcn/annotation/roles.py
      - hgcn/annotation/srl_archive.py
      - hgcn/annotation/subjects.py
      - hgcn/annotation/within_document.py
      - hgcn/clustering
      - hgcn/commands/common.py
      - hgcn/commands/predict.py
      - hgcn/corpus/conll.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/corpus/labels.py
      - hgcn/detection/detector.py
      - hgcn/detection/network.py
      - hgcn/detection/spans.py
      - hgcn/download.py
      - hgcn/encoders/adapter.py
      - hgcn/encoders/auto_model.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/batching.py
      - hgcn/encoders/elmo.py
      - hgcn/encoders/elmo_files.py
      - hgcn/encoders/features.py
      - hgcn/encoders/loading.py
      - hgcn/encoders/mention_vectors.py
      - hgcn/encoders/params.py
      - hgcn/encoders/precision.py
      - hgcn/encoders/pretrained.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/stories.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/model
      - hgcn/naming
      - hgcn/params.py
      - hgcn/parts.py
      - hgcn/pooling.py
      - hgcn/rescoring/cross_encoder.py
      - hgcn/rescoring/rescorer.py
      - hgcn/rescoring/sentences.py
      - hgcn/topics/assignments.py
      - hgcn/topics/background.py
      - hgcn/weights.py
    params: [precision, annotate, predict]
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
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/scoring
    outs:
      - metrics/summary.json: {cache: false}
      - metrics/dev.json: {cache: false}
      - metrics/dev.no-singletons.json: {cache: false}
      - metrics/dev.predicted.json: {cache: false}
      - metrics/dev.lemma.json: {cache: false}
      - metrics/dev.lemma.no-singletons.json: {cache: false}
      - metrics/test.json: {cache: false}
      - metrics/test.no-singletons.json: {cache: false}
      - metrics/test.predicted.json: {cache: false}
      - metrics/test.lemma.json: {cache: false}
      - metrics/test.lemma.no-singletons.json: {cache: false}

  export:
    cmd: python -m stages.export
    deps:
      - data/adapter.safetensors
      - data/rescorer.safetensors
      - data/detector.safetensors
      - data/model.safetensors
      - metrics/corpus.json
      - metrics/dev.json
      - metrics/dev.predicted.json
      - metrics/test.json
      - metrics/test.predicted.json
      - stages/export.py
      - hgcn/annotation/entity.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/params.py
      - hgcn/annotation/people.py
      - hgcn/annotation/records.py
      - hgcn/clustering/params.py
      - hgcn/commands/common.py
      - hgcn/commands/export.py
      - hgcn/corpus/dates.py
      - hgcn/corpus/document.py
      - hgcn/corpus/jsonl.py
      - hgcn/detection/detector.py
      - hgcn/detection/network.py
      - hgcn/detection/spans.py
      - hgcn/encoders/adapter.py
      - hgcn/encoders/features.py
      - hgcn/encoders/params.py
      - hgcn/errors.py
      - hgcn/files.py
      - hgcn/hardware.py
      - hgcn/model
      - hgcn/naming/profiles.py
      - hgcn/packaging
      - hgcn/params.py
      - hgcn/parts.py
      - hgcn/pooling.py
      - hgcn/topics/background.py
      - hgcn/topics/params.py
      - hgcn/weights.py
    params: [corpus, seed, annotate, topics, predict]
    outs:
      - data/export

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
