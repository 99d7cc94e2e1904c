"""Training corpora: their readers, pinned downloads and splits."""
