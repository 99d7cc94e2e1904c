"""The model folder: every trained part, and the settings that run them."""
