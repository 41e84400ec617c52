"""A player's private messages: the panel, its menus and its side pages."""
