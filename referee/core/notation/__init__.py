"""Parses lines of text into entries, and writes entries back as text."""
