"""A table as a value: its events, the actions that cause them, and what each seat sees. No I/O."""
