"""The computer players. `normal` is in `habit`, `easy` in `beginner` and `strong` in `foresight`."""
