"""Picking the names, cards, numbers and cue words out of a person's line."""
