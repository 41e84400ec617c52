"""What each action does, whether a button or a command led to it."""
