"""Play without a person: computer seats, simulations and pack trials."""
