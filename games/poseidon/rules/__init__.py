"""Poseidon's rules, one file for each part of a round. `flow` puts them in order."""
