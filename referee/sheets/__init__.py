"""Reads a club's own sheet of results. It is never written to.

`reader` runs these steps, each of which is a folder:

1. `grid` reads the cells of a CSV file or a workbook, whose `tabs` are chosen first.
2. `table` finds the headings, and sets aside the rows that are called off or are totals.
3. `roles` gives each column its role, as far as that is certain. The rest becomes questions.
4. `rows` reads each row by those roles, and checks it against its notes.
5. `matches` settles the sheet's conventions, and finds each row counted, left out or bad.

All steps share two vocabularies: `cells` for what a cell says, and `headings` for what heads it.

Throughout, what was written decides. A pattern in the numbers may only raise a question, or make a
row bad. A gap in a list of words must cost a question or a bad row, and never a wrong result.
"""
