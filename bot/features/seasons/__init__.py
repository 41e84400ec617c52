"""A server's league: signing up, seating, rounds and points."""
