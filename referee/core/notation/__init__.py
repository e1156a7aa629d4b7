"""The notation of entries: the one way in which a line becomes an entry, and an entry a line."""
