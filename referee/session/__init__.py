"""A match's settings and entries: replaying, correcting and storing them."""
