"""The rules by which two mentions plainly differ. docs/names.md has the error rate of each."""
