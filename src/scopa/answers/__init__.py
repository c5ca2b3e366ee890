"""What each request is answered with, as plain values. The server and the device both send these."""
