"""A server's defaults, and the lists of games."""
