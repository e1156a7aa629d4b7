"""A match in memory: its settings and entries, and how they are replayed and corrected.

Nothing in this package reads or writes a file.
"""
