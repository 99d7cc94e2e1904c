# Each stage lists the source that computes its output, and not what only reads, writes or refuses.
# tests/pipeline/test_dvc_yaml.py checks that.
stages:
  locate:
    cmd: python -m stages.locate
    deps:
      - hgcn/stages/locate.py
    params: [corpus, annotate.spacy_model, annotate.roles, embed.encoder]
    outs:
      - data/local: {cache: false}

  fetch:
    cmd: python -m stages.fetch
    deps:
      - data/local/corpus
      - hgcn/corpora/catalogue.py
      - hgcn/stages/fetch.py
    params: [corpus]
    outs:
      - data/corpus.zip

  parse:
    cmd: python -m stages.parse
    deps:
      - hgcn/packaged/stories.safetensors
      - data/corpus.zip
      - hgcn/annotation/markup.py
      - hgcn/annotation/normalisation.py
      - hgcn/annotation/segmentation.py
      - hgcn/corpora/brackets.py
      - hgcn/corpora/catalogue.py
      - hgcn/corpora/cdcr_conll.py
      - hgcn/corpora/ecb_xml.py
      - hgcn/corpora/gap.py
      - hgcn/corpora/gum.py
      - hgcn/corpora/mixing.py
      - hgcn/corpora/public.py
      - hgcn/records/annotation.py
      - hgcn/stages/parse.py
      - hgcn/stories
    params: [corpus, topics]
    outs:
      - data/corpus.jsonl
      - metrics/corpus.json: {cache: false}

  annotate:
    cmd: python -m stages.annotate
    deps:
      - data/corpus.jsonl
      - data/local/annotate
      - hgcn/annotation/annotator.py
      - hgcn/annotation/bert_srl.py
      - hgcn/annotation/detector.py
      - hgcn/annotation/entity_types.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/markup.py
      - hgcn/annotation/ner.py
      - hgcn/annotation/normalisation.py
      - hgcn/annotation/parser.py
      - hgcn/annotation/people.py
      - hgcn/annotation/pronouns.py
      - hgcn/annotation/roles.py
      - hgcn/annotation/segmentation.py
      - hgcn/annotation/subjects.py
      - hgcn/annotation/within_document.py
      - hgcn/evaluation/components.py
      - hgcn/evaluation/metrics.py
      - hgcn/records/annotation.py
      - hgcn/records/results.py
      - hgcn/records/vectors.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/annotate.py
    params: [annotate]
    outs:
      - data/annotations.jsonl
      - metrics/within_document.json: {cache: false}

  train-stories:
    cmd: python -m stages.train_stories
    deps:
      - hgcn/packaged/stories.safetensors
      - data/corpus.jsonl
      - data/annotations.jsonl
      - hgcn/annotation/markup.py
      - hgcn/annotation/normalisation.py
      - hgcn/corpora/catalogue.py
      - hgcn/records/annotation.py
      - hgcn/stages/train_stories.py
      - hgcn/stories/boilerplate.py
      - hgcn/stories/collection.py
      - hgcn/stories/copies.py
      - hgcn/stories/datelines.py
      - hgcn/stories/features.py
      - hgcn/stories/groups.py
      - hgcn/stories/kmeans.py
      - hgcn/stories/large.py
      - hgcn/stories/linkage.py
      - hgcn/stories/model.py
      - hgcn/stories/neighbours.py
      - hgcn/stories/reports.py
      - hgcn/stories/tfidf.py
      - hgcn/stories/views.py
      - hgcn/stories/words.py
      - hgcn/training/stories.py
      - hgcn/training/story_examples.py
    params: [seed]
    outs:
      - data/stories.safetensors

  topics:
    cmd: python -m stages.topics
    deps:
      - data/stories.safetensors
      - data/corpus.jsonl
      - data/annotations.jsonl
      - hgcn/annotation/markup.py
      - hgcn/annotation/normalisation.py
      - hgcn/corpora/catalogue.py
      - hgcn/encoders/backbone.py
      - hgcn/records/annotation.py
      - hgcn/stages/topics.py
      - hgcn/stories/boilerplate.py
      - hgcn/stories/collection.py
      - hgcn/stories/copies.py
      - hgcn/stories/datelines.py
      - hgcn/stories/features.py
      - hgcn/stories/groups.py
      - hgcn/stories/kmeans.py
      - hgcn/stories/large.py
      - hgcn/stories/linkage.py
      - hgcn/stories/model.py
      - hgcn/stories/neighbours.py
      - hgcn/stories/reports.py
      - hgcn/stories/tfidf.py
      - hgcn/stories/views.py
      - hgcn/stories/words.py
    params: [topics]
    outs:
      - data/topics.json
      - metrics/topics.json: {cache: false}

  adapt:
    cmd: python -m stages.adapt
    deps:
      - data/corpus.jsonl
      - data/local/embed
      - data/annotations.jsonl
      - hgcn/corpora/catalogue.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/encoder.py
      - hgcn/encoders/lora.py
      - hgcn/encoders/quantisation.py
      - hgcn/encoders/readouts.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/records/annotation.py
      - hgcn/records/vectors.py
      - hgcn/runtime/batching.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/adapt.py
      - hgcn/training/encoder.py
      - hgcn/training/examples.py
      - hgcn/training/loop.py
    params: [seed, precision, embed, adapt]
    outs:
      - data/adapter.safetensors
      - data/held_out.h5
      - data/fast_held_out.h5

  embed:
    cmd: python -m stages.embed
    deps:
      - data/corpus.jsonl
      - data/local/embed
      - data/annotations.jsonl
      - data/topics.json
      - data/adapter.safetensors
      - hgcn/annotation/markup.py
      - hgcn/annotation/ner.py
      - hgcn/annotation/normalisation.py
      - hgcn/annotation/parser.py
      - hgcn/corpora/catalogue.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/elmo.py
      - hgcn/encoders/encoder.py
      - hgcn/encoders/lora.py
      - hgcn/encoders/quantisation.py
      - hgcn/encoders/readouts.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/inference/chunks.py
      - hgcn/inference/sources.py
      - hgcn/records/annotation.py
      - hgcn/records/vectors.py
      - hgcn/runtime/batching.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/embed.py
      - hgcn/stories/boilerplate.py
      - hgcn/stories/collection.py
      - hgcn/stories/copies.py
      - hgcn/stories/datelines.py
      - hgcn/stories/features.py
      - hgcn/stories/groups.py
      - hgcn/stories/kmeans.py
      - hgcn/stories/large.py
      - hgcn/stories/linkage.py
      - hgcn/stories/model.py
      - hgcn/stories/neighbours.py
      - hgcn/stories/reports.py
      - hgcn/stories/tfidf.py
      - hgcn/stories/views.py
      - hgcn/stories/words.py
    params: [precision, embed]
    outs:
      - data/features.h5

  train-detector:
    cmd: python -m stages.train_detector
    deps:
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/features.h5
      - hgcn/annotation/detector.py
      - hgcn/corpora/catalogue.py
      - hgcn/encoders/backbone.py
      - hgcn/evaluation/components.py
      - hgcn/evaluation/metrics.py
      - hgcn/records/annotation.py
      - hgcn/records/vectors.py
      - hgcn/runtime/batching.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/train_detector.py
      - hgcn/training/detector.py
      - hgcn/training/loop.py
    params: [seed, detector]
    outs:
      - data/detector.safetensors
      - metrics/detection.json: {cache: false}

  train:
    cmd: python -m stages.train
    deps:
      - data/held_out.h5
      - data/corpus.jsonl
      - data/annotations.jsonl
      - data/features.h5
      - data/topics.json
      - hgcn/annotation/conflicts
      - hgcn/annotation/entity_types.py
      - hgcn/annotation/facts.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/name_parts.py
      - hgcn/annotation/people.py
      - hgcn/annotation/places.py
      - hgcn/annotation/pronouns.py
      - hgcn/annotation/quantities.py
      - hgcn/annotation/roles.py
      - hgcn/annotation/subjects.py
      - hgcn/corpora/catalogue.py
      - hgcn/evaluation/metrics.py
      - hgcn/model/agglomerative.py
      - hgcn/model/algorithm1.py
      - hgcn/model/antecedents.py
      - hgcn/model/batch.py
      - hgcn/model/cluster_vectors.py
      - hgcn/model/confidence.py
      - hgcn/model/constraints.py
      - hgcn/model/document_gcn.py
      - hgcn/model/gcn.py
      - hgcn/model/loss.py
      - hgcn/model/mention_features.py
      - hgcn/model/network.py
      - hgcn/model/pair_features.py
      - hgcn/model/pair_scorer.py
      - hgcn/model/pruned_tree.py
      - hgcn/model/regulariser.py
      - hgcn/model/sentence_gcn.py
      - hgcn/model/similarity_scorer.py
      - hgcn/model/tfidf_documents.py
      - hgcn/model/trained.py
      - hgcn/records/annotation.py
      - hgcn/records/results.py
      - hgcn/records/vectors.py
      - hgcn/runtime/batching.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/train.py
      - hgcn/stories/tfidf.py
      - hgcn/training/examples.py
      - hgcn/training/loop.py
      - hgcn/training/scorer.py
    params: [seed, precision, alpha_evn, alpha_ent, model, train]
    outs:
      - data/model.safetensors
      - metrics/training.csv: {cache: false}
      - metrics/thresholds.csv: {cache: false}

  train-fast:
    cmd: python -m stages.train_fast
    deps:
      - data/corpus.jsonl
      - data/local/embed
      - data/annotations.jsonl
      - data/topics.json
      - data/adapter.safetensors
      - data/fast_held_out.h5
      - hgcn/annotation/conflicts
      - hgcn/annotation/entity_types.py
      - hgcn/annotation/facts.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/markup.py
      - hgcn/annotation/name_parts.py
      - hgcn/annotation/ner.py
      - hgcn/annotation/normalisation.py
      - hgcn/annotation/parser.py
      - hgcn/annotation/people.py
      - hgcn/annotation/places.py
      - hgcn/annotation/pronouns.py
      - hgcn/annotation/quantities.py
      - hgcn/annotation/roles.py
      - hgcn/annotation/subjects.py
      - hgcn/corpora/catalogue.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/elmo.py
      - hgcn/encoders/encoder.py
      - hgcn/encoders/lora.py
      - hgcn/encoders/quantisation.py
      - hgcn/encoders/readouts.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/evaluation/metrics.py
      - hgcn/inference/chunks.py
      - hgcn/inference/sources.py
      - hgcn/model/agglomerative.py
      - hgcn/model/algorithm1.py
      - hgcn/model/antecedents.py
      - hgcn/model/batch.py
      - hgcn/model/cluster_vectors.py
      - hgcn/model/confidence.py
      - hgcn/model/constraints.py
      - hgcn/model/document_gcn.py
      - hgcn/model/gcn.py
      - hgcn/model/loss.py
      - hgcn/model/mention_features.py
      - hgcn/model/network.py
      - hgcn/model/pair_features.py
      - hgcn/model/pair_scorer.py
      - hgcn/model/pruned_tree.py
      - hgcn/model/regulariser.py
      - hgcn/model/sentence_gcn.py
      - hgcn/model/similarity_scorer.py
      - hgcn/model/tfidf_documents.py
      - hgcn/model/trained.py
      - hgcn/records/annotation.py
      - hgcn/records/results.py
      - hgcn/records/vectors.py
      - hgcn/runtime/batching.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/embed.py
      - hgcn/stages/train.py
      - hgcn/stages/train_fast.py
      - hgcn/stories/boilerplate.py
      - hgcn/stories/collection.py
      - hgcn/stories/copies.py
      - hgcn/stories/datelines.py
      - hgcn/stories/features.py
      - hgcn/stories/groups.py
      - hgcn/stories/kmeans.py
      - hgcn/stories/large.py
      - hgcn/stories/linkage.py
      - hgcn/stories/model.py
      - hgcn/stories/neighbours.py
      - hgcn/stories/reports.py
      - hgcn/stories/tfidf.py
      - hgcn/stories/views.py
      - hgcn/stories/words.py
      - hgcn/training/examples.py
      - hgcn/training/loop.py
      - hgcn/training/scorer.py
    params: [seed, precision, embed, alpha_evn, alpha_ent, model, train]
    outs:
      - data/fast.safetensors

  predict:
    cmd: python -m stages.predict
    deps:
      - data/corpus.jsonl
      - data/local/annotate
      - data/annotations.jsonl
      - data/features.h5
      - data/topics.json
      - data/stories.safetensors
      - data/detector.safetensors
      - data/model.safetensors
      - hgcn/annotation/anchoring.py
      - hgcn/annotation/annotator.py
      - hgcn/annotation/bert_srl.py
      - hgcn/annotation/conflicts
      - hgcn/annotation/detector.py
      - hgcn/annotation/entity_types.py
      - hgcn/annotation/facts.py
      - hgcn/annotation/language.py
      - hgcn/annotation/lexicon.py
      - hgcn/annotation/markup.py
      - hgcn/annotation/name_parts.py
      - hgcn/annotation/names.py
      - hgcn/annotation/ner.py
      - hgcn/annotation/normalisation.py
      - hgcn/annotation/parser.py
      - hgcn/annotation/people.py
      - hgcn/annotation/places.py
      - hgcn/annotation/pronouns.py
      - hgcn/annotation/proper_names.py
      - hgcn/annotation/quantities.py
      - hgcn/annotation/roles.py
      - hgcn/annotation/segmentation.py
      - hgcn/annotation/stated.py
      - hgcn/annotation/statuses.py
      - hgcn/annotation/subjects.py
      - hgcn/annotation/tenses.py
      - hgcn/annotation/times.py
      - hgcn/annotation/within_document.py
      - hgcn/annotation/wording.py
      - hgcn/corpora/catalogue.py
      - hgcn/encoders/backbone.py
      - hgcn/encoders/elmo.py
      - hgcn/encoders/encoder.py
      - hgcn/encoders/lora.py
      - hgcn/encoders/quantisation.py
      - hgcn/encoders/readouts.py
      - hgcn/encoders/roberta.py
      - hgcn/encoders/transformer.py
      - hgcn/encoders/windows.py
      - hgcn/evaluation/baseline.py
      - hgcn/inference/assembly.py
      - hgcn/inference/chunks.py
      - hgcn/inference/cluster_names.py
      - hgcn/inference/dating.py
      - hgcn/inference/driver.py
      - hgcn/inference/identities.py
      - hgcn/inference/merging.py
      - hgcn/inference/pipeline.py
      - hgcn/inference/predictions.py
      - hgcn/inference/sources.py
      - hgcn/inference/store/corrections.py
      - hgcn/inference/store/documents.py
      - hgcn/inference/store/ids.py
      - hgcn/inference/store/linking.py
      - hgcn/inference/store/naming.py
      - hgcn/inference/store/placing.py
      - hgcn/inference/store/reading.py
      - hgcn/inference/store/schema.py
      - hgcn/inference/store/search.py
      - hgcn/inference/titles.py
      - hgcn/model/agglomerative.py
      - hgcn/model/algorithm1.py
      - hgcn/model/antecedents.py
      - hgcn/model/batch.py
      - hgcn/model/cluster_vectors.py
      - hgcn/model/confidence.py
      - hgcn/model/constraints.py
      - hgcn/model/document_gcn.py
      - hgcn/model/gcn.py
      - hgcn/model/mention_features.py
      - hgcn/model/network.py
      - hgcn/model/pair_features.py
      - hgcn/model/pair_scorer.py
      - hgcn/model/pruned_tree.py
      - hgcn/model/regulariser.py
      - hgcn/model/sentence_gcn.py
      - hgcn/model/similarity_scorer.py
      - hgcn/model/tfidf_documents.py
      - hgcn/model/trained.py
      - hgcn/records/annotation.py
      - hgcn/records/results.py
      - hgcn/records/vectors.py
      - hgcn/runtime/batching.py
      - hgcn/runtime/tensors.py
      - hgcn/stages/predict.py
      - hgcn/stories/boilerplate.py
      - hgcn/stories/collection.py
      - hgcn/stories/copies.py
      - hgcn/stories/datelines.py
      - hgcn/stories/features.py
      - hgcn/stories/groups.py
      - hgcn/stories/kmeans.py
      - hgcn/stories/large.py
      - hgcn/stories/linkage.py
      - hgcn/stories/model.py
      - hgcn/stories/neighbours.py
      - hgcn/stories/reports.py
      - hgcn/stories/tfidf.py
      - hgcn/stories/views.py
      - hgcn/stories/words.py
    params: [precision, annotate, topics, predict]
    outs:
      - data/predictions

  score:
    cmd: python -m stages.score
    deps:
      - data/corpus.jsonl
      - data/predictions
      - hgcn/corpora/catalogue.py
      - hgcn/evaluation/metrics.py
      - hgcn/evaluation/pipeline_scores.py
      - hgcn/records/annotation.py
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
      - data/stories.safetensors
      - data/detector.safetensors
      - data/model.safetensors
      - data/fast.safetensors
      - metrics/corpus.json
      - metrics/dev.json
      - metrics/dev.predicted.json
      - metrics/test.json
      - metrics/test.predicted.json
      - hgcn/stages/export.py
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
