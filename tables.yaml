# The systems that `make tables` trains, as overrides of the preset. The first is the reference.
preset: presets/paper.txt
seeds: [0, 1, 2]
systems:
  HGCN: []
  HGCN-DJ: [model.cluster_vectors=false]
  No sentence GCNs: [model.sentence_gcn=none]
  No sentence GCNs, head vector kept: [model.sentence_gcn=head]
  Full tree: [model.tree=full]
  One sentence GCN: [model.sentence_gcn=shared]
  No regulariser: [alpha_evn=1, alpha_ent=1]
  No document GCN: [model.document=none]
  TF-IDF documents: [model.document=tfidf]
  Max-pooled documents: [model.document=max_pool]
  No residual connections: [model.residual=false]
