"""SQLite. All the SQL is in this package."""
