"""What keeps the process well. It knows nothing of games or storage."""
