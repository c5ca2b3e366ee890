"""The catalogues, and every sentence that is made from the values of the rules and the coach."""
