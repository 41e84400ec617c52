"""Paging through a game's earlier positions."""
