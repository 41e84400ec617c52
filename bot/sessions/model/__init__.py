"""What the bot stores. Times are seconds since 1970. A new field needs a default, so that old rows still load."""
