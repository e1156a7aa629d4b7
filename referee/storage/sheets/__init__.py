"""A club's sheet of results, as CSV. It is only ever read. reader.py says how."""
