"""Andromeda's rules, one file for each part of a round."""
