"""Carries what the outbox owes to Discord."""
