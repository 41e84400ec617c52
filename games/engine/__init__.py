"""What runs a game. No game imports it."""
