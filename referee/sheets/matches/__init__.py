"""Step 5: settles what holds for the whole sheet, and then judges each row by that."""
