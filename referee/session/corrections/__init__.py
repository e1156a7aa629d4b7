"""Changing the record: `edits` say what is asked for, and `apply` does it."""
