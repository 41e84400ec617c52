"""What a nation would pay if it sailed now, for the sheet and the pictures."""

from games.poseidon.rules.earnings import would_pay

__all__ = ["would_pay"]
