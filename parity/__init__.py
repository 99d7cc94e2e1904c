"""Checks of our code against AllenNLP and torch-scatter, which run in a side environment."""
