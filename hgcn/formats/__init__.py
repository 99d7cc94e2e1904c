"""What users bring and take away: readers, writers and the report."""
