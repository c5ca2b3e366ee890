"""Hard's compiled half: the rules again on bitmasks, the value network and the playouts.

A card is a bit, four to a value with the coin first, so a set of cards is one integer. Compiled code
never allocates: callers bring a position and working memory, which are NumPy records. Start at `tasks`.
"""
