"""Everything on disk: session files and their locks, spreadsheets, and searching folders."""
