"""The command line: commands by purpose, drawing, and the live table."""
