"""The guides and the first lesson: Markdown in each language, with cards as pictures."""
