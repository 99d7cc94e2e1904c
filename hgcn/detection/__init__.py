"""Finding the mentions of a text, from the word vectors that the resolver reads too."""
