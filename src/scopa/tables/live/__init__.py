"""What keeps tables going in a running server: rooms, their listeners, and Hops."""
