"""Sentences, trees, mentions, roles and within-document clusters: what the model is given."""
