"""A session is settings and a list of entries. Everything else is replay."""
