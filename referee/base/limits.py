"""How large anything may be. docs/session-file.md lists these for users."""

FILE_BYTES = 16 * 1024 * 1024
ENTRIES = 200_000
ENTRY_LENGTH = 1_000
KEYS = 100_000
NAME_LENGTH = 40
NESTING = 32
NUMBER = 999_999
PACK_CARDS = range(11, 501)
SEATS = 20
SPELLING_LENGTH = 12
VALUES = 500_000
