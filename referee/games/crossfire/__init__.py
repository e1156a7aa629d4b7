"""Crossfire, a card game for two to ten players.

In each round everybody lays one card in a row with a neutral card. Cards of the same suit change
places, and the highest card then wins the round. Whoever wins most rounds wins the game.
"""
