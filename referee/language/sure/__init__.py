"""The readers of lines that are acted on at once. What they take from a pipe is closed."""
