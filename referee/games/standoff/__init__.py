"""Stand Off, the two-player memory game by C. Scott Davis and Mark Davis.

Each player has two cards face-up and three face-down, and races to hold five of one suit. A turn is
a flip, a discard or a swap. A player who believes that they have five *declares*, and wins the hand
if they are right. The other player then *shows* their cards.
"""
