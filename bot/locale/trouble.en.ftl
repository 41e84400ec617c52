## A table that cannot be posted
table-delayed = That is saved, but Discord is not taking my posts right now. I keep trying, and the table will appear by itself.
thread-locked = This thread is locked, so I cannot post the table. Have a moderator unlock it, or use another channel.
thread-private = I am not in this private thread, so I cannot post the table. Mention me in a message here to add me, then try again.
voice-closed = I cannot post the table in this voice chat. Give me the Connect permission for it, or use a text channel.
cannot-post = Discord does not let me post the table here. Check that I have View Channel, Send Messages, Embed Links and Attach Files, or use another channel.
you-are-up = It is your turn.

## A lost channel
channel-deleted = The game's channel was deleted, so your turns come here now. Use /game move in another channel to give it a table again.
channel-closed = I can no longer post in the game's channel, so your turns come here now. Use /game show there once that is mended, or /game move in another channel.
server-left = I was removed from the game's server, so your turns come here now. Invite me again to bring the table back, or use /game move on another server.
dm-off-lost = You get no more DMs for this game. Its channel is lost, so nothing tells you when you are up; use /turn to look.

## Discord's limits
too-many-threads = This server has as many active threads as Discord allows. Close one, or open the game without thread:True.
threads-too-fast = Discord is not letting me open another thread here just now. Try again in a few minutes, or open the game without thread:True.
dms-too-fast = Discord says that I am opening direct messages too quickly. Please try again in a minute.
upload-refused = Discord does not let me send files here right now. Try the same command in a direct message with me.
discord-trouble = Discord did not answer me. Please try again in a moment.
restarting = I am restarting, so that did nothing. Please try again in a minute.

## Damage and backups
restored = My host has restored a backup, so this game is back at an earlier position. Moves made since then are lost, and their buttons do nothing.
game-damaged = A game here is damaged, and I cannot read it. I have set it aside for my host, and the channel is free for a new one.
history-damaged = A part of this game's history is damaged, so I cannot do that. Play can go on.
settings-lost = Your saved settings were damaged, so they are back to the defaults. You can choose them again with /settings.

## Slow work
work-too-slow = That took too long, so I stopped it. Please try again in a moment.
work-outdated = The game has moved on since you asked. Ask again if you still need it.
