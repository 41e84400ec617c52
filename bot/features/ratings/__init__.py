"""Results, each person's record, and each server's leaderboards."""
