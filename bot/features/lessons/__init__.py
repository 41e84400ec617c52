"""Short lessons that teach a game by its own positions."""
