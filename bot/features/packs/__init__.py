"""Component packs of a server's or a person's own."""
