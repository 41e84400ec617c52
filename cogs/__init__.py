"""Slash commands and control callbacks: parse, call the sessions, answer."""
