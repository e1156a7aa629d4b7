"""Finds the matches in files, folders and sheets, and counts each of them once."""
