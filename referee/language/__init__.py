"""Works out what a line typed at the prompt means. `readers.meaning_of` is the entry point.

`exact.py` reads the notation, commands and shortcut keys, and what it reads is acted on at once.
`own_words.py` guesses at free text, using the parts that `clues/` finds and the readers in
`likely/`. A guess is only ever an *offer*, which the player confirms with Enter.
"""
