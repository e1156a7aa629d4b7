"""What all games share: players, the notation, match formats, views and the game protocol."""
