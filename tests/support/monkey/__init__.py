"""Five people do everything at random at several tables, and the invariants are checked after each step."""
