"""Help with learning a game: hints and practice games."""
