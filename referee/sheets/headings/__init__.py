"""Says what a column's heading means, and whether it is a person's name."""
