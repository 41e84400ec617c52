"""Positions with one best move, and how they are found."""
