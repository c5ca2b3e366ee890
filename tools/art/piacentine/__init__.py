"""The Piacentine deck: slim signs, a fine line, and double-headed courts."""
