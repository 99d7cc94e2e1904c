"""Looking at finished runs: significance, errors and the paper's tables."""
