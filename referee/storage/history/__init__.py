"""The way back through corrections and forward again, kept in two files beside the match."""
