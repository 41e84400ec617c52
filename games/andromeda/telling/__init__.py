"""Andromeda in words: `story` tells what happened, `news` what that meant for a seat, and `sheet` what stands."""
