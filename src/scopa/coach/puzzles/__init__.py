"""Positions with one clearly best move, and the judging of a try at one."""
