"""Step 4: reads each row by itself, with its notes."""
