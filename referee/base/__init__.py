"""General helpers that know nothing about cards: errors, limits, text, files and TOML."""
