"""A collection in SQLite, which every run goes through, and the steps that bring it up to date."""
