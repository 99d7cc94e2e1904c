"""Tuning the encoder, so that coreferring mentions get like vectors."""
