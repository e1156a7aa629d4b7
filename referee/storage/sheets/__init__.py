"""A club's sheet of results. It is only ever read.

`grid` and `workbook` give its cells, and `table` its headings and rows. `roles` says on evidence
what each column is for, as `--columns` does directly. `rows` then reads each row, with no guess.
"""
