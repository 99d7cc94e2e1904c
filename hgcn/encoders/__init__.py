"""Word vectors: the encoders that make them, and the file that keeps them."""
