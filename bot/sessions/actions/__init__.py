"""What a person can do to a session. Each takes a `Change` and its `Caller`."""
