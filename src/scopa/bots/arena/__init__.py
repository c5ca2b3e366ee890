"""Bots against each other, and the line protocol that lets any program be one."""
