"""Finding many matches, and counting each once."""
