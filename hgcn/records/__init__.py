"""The types that everything passes around: document, annotation, vectors and result."""
