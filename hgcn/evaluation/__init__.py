"""Metrics, significance, error analysis and the paper's tables."""
