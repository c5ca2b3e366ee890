"""What a browser loads: pages, guides and static files."""
