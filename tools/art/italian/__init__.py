"""The Italian deck, in the Neapolitan manner."""
