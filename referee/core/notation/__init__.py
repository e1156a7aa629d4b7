"""The notation of entries: writing it, and reading it in each way that a release has."""
