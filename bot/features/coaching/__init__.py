"""Help with learning a game: hints, reviews and practice games."""
