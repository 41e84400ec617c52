"""What teaches the computer players, and the tools that tune packs. Run one as `python -m training.NAME`."""
