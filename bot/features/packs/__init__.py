"""A server's own component packs."""
