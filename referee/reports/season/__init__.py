"""Many matches: the players' records, their order, and a line for each match."""
