"""From pair scores to clusters."""
