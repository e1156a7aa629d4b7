"""Stand Off, the memory game by C. Scott Davis and Mark Davis."""
