"""Training the encoder, the detector and the scorer, on one loop."""
