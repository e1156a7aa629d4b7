"""The referee's replies during play: to an entry, a correction or a question."""
