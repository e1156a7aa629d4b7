"""What a line that somebody types means. The notation of the files is apart from it, in `core/`.

`readers.py` lists the readers in order. A new way to say something is a word in `cues.py`.
"""
