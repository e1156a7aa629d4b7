"""Draws boards, cards and tables as lines of styled text, fitted to a terminal's size."""
