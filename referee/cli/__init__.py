"""The command line: its commands, the drawing code, and the interactive `referee play`."""
