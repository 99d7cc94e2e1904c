"""Trees, heads, roles and within-document clusters: all that is known before the model runs."""
