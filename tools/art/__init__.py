"""Draws the two decks, Hops, the cover and the icons. See docs/art.md."""
