"""Looks back over a finished game with the judge: mistakes, the best decision and luck."""
