"""The coach's typed values as sentences, in the reader's language and deck."""
