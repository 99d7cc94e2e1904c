"""Coreference metrics, and comparisons between runs."""
