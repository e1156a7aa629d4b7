"""The commands, by purpose. Each module is imported only when one of its commands is run."""
