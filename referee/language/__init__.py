"""What a line that somebody types means. The notation of the files is apart from it, in `core/`.

`readers.py` lists the readers in order: those in `sure/`, and then those in `likely/`, which go by
what `clues/` picks out.
"""
