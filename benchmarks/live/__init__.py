"""`spielleiter run` of this or the first release, in its own process, played by buttons through a mock gateway."""
