"""Hard's compiled half: the rules again on bitmasks, the value network and the search.

A card is a bit, four to a value with the coin first, so a set of cards is one integer. Nothing here
allocates: callers bring a position and a desk, which are NumPy records.
"""
