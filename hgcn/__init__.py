"""Cross-document coreference for events and entities."""
