"""Whatever could be taken out, leaving a bot that still plays. Each has one folder here, and one module in `cogs`."""
