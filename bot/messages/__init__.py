"""Views as Discord messages, the same for every game. Controls are inert: `cogs` routes them."""
