"""From documents to clusters: the one driver, its chunks and workers, and the model folder."""
