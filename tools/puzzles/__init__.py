"""Mines the puzzles from self-play: `python -m tools.puzzles`. docs/puzzles.md gives the method."""
