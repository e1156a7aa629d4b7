"""Analyses a finished Stand Off hand. It is imported only by the commands that need it."""
