"""Cards, the packs that they come in, and how they are typed."""
