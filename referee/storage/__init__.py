"""Matches on disk: the file format, locking, saving, taking corrections back, and searching."""
