"""A second opinion on uncertain pairs, from an encoder that reads their two sentences together."""
