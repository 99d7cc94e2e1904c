"""The network: sentence GCNs, the document GCN, cluster vectors and the pair scorers."""
