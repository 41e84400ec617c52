"""The computer players. All of them decide by a `SeatKnowledge`, which holds only what their seat knows."""
