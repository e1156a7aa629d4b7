"""A Stand Off hand in hindsight. Only the commands that review load this."""
