"""The readers that guess from a line's clues. What they read is checked, and only offered."""
