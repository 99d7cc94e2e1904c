"""Which documents are copies, and which report one incident."""
