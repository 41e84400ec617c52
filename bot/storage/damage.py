"""Rows that cannot be read are set aside for the host, so that everything else goes on working."""

UNREADABLE = (ValueError, TypeError)
DAMAGED_GAMES = "(SELECT game FROM set_aside WHERE source = 'games')"
NOT_INSTALLED = "(source = 'games' AND reason = 'UnknownGame')"
"""Of a game that is set aside: its rules are missing, and nothing is wrong with its row."""
INSERT_ASIDE = "INSERT INTO set_aside (source, game, user, content, reason, moment, told)"
