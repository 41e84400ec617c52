"""Everything that happens to a game at a table, without Discord."""
