"""Step 1: reads the cells of a CSV file, or of a workbook's tab, into a grid of texts."""
