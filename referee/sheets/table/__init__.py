"""Step 2: finds the table in a grid, and sets aside the rows that are surely no matches."""
