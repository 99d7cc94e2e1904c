"""A file for each stage: its command, its params, and its reading and writing."""
