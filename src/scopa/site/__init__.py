"""Making the files with which the game runs in a browser, without a server."""
