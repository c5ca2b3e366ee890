"""Hops: the levels, the compiled search, the line protocol and the arena."""
