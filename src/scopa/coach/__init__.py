"""Hints, their reasons, and reviews, as typed values without words."""
