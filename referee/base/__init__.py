"""What knows nothing of cards: refusals, limits, text and TOML."""
