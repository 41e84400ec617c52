"""The puzzle of the day, its streaks and its daily post."""
