"""Finds the names, cards, numbers and keywords in a line of free text."""
