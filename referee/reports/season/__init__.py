"""Statistics over many matches: each player's record, the ranking, and lists of results."""
