"""What a line at the prompt means. `readers.py` is the way in.

`exact.py` reads the notation, commands and keys. `own_words.py` guesses, by the `clues/` of a line
and the readers in `likely/`, and only ever offers.
"""
