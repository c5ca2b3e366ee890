"""The HTTP API, the pages, and all the words that people read."""
