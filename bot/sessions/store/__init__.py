"""The core's SQL. A store reads and writes; a function gives statements for someone else's transaction."""
