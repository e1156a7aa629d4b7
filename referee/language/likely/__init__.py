"""Readers that each guess one kind of meaning from a line's clues, or return None.

`own_words._READERS` gives the order in which they are tried.
"""
