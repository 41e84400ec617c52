"""What a game imports, and nothing else. These names are released, and stay."""
