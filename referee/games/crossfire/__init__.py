"""Crossfire: one card each beside a neutral card, and cards of a suit change places."""
