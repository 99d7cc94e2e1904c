"""Grouping documents by the story that they tell."""
