"""Files, downloads, hardware, weights and errors."""
