"""Bayon's rules, one file for each part of a turn."""
