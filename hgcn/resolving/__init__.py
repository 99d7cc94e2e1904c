"""From raw text to linked events and entities: `hgcn resolve` and `hgcn.load()`."""
