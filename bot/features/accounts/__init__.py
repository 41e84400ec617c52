"""A person's settings, and downloading or deleting their data."""
