"""Says what a single cell holds: a score, a name, a date, or a word that calls a match off."""
