"""A match's settings and entries, and replaying and correcting them. It touches no disk."""
