"""Reads a club's own sheet of results. It is never written to.

1. `grid` reads the cells of a CSV file, and `workbook` those of an .xlsx file.
2. `table` finds the headings, and sets aside the rows that are called off or are totals.
3. `roles` gives each column its role, as far as that is certain. The rest becomes `questions`.
4. `rows` reads each row by those roles, and `sheet` turns the results into matches.

`reader` runs these steps. Throughout, what was written decides. A pattern in the numbers may only
raise a question, or make a row bad.
"""
