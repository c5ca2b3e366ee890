"""The JSON routes and the socket."""
