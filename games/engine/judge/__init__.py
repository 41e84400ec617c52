"""How a position stands, found by playing it on in imagined deals. It knows no game."""
