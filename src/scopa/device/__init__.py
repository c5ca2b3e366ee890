"""The game with no server: the HTTP API's requests, answered in the player's browser."""
