"""What is said at the table: of an entry, of a correction, and in answer to a question."""
