"""Corrections to earlier entries. `edits` defines the requests, and `apply` carries them out."""
