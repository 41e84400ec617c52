"""One-line strategies, a file for each game, with which a player might try to beat `normal`."""
