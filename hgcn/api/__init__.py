"""The Python API: a loaded model that resolves texts, and a store that keeps a collection."""
