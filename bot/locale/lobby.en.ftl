button-join = Join
button-leave = Leave
button-computer = Add computer
button-no-computer = Remove computer
button-start = Start
button-cancel = Cancel
pick-topic = More rules …
button-make-rated = Make it rated
button-make-friendly = Make it friendly

lobby-title = { $game } · who is in?
lobby-seats = { $seated } seated · for { $choices ->
        [1] { $most }
       *[other] { $fewest } to { $most }
    }
lobby-options = Options
host = host
by-dm = by DM
unofficial = This bot is unofficial.
house-pack = The house pack's components are our own design, not the published ones.
own-pack = Components: the pack “{ { $name } }”.
lobby-open = Your lobby is open. Press Start when everyone has joined.
lobby-open-solo = Your lobby is open. Add a computer or more, then press Start.
lobby-closed = The lobby for { $game } is closed.
lobby-begun = { $game } has begun. Seat order: { $seats }.
joined = You have a seat.
left = You have left the lobby.
level-easy = easy
level-normal = normal
level-strong = strong
about-easy = Plays like a beginner
about-normal = Follows good rules of thumb
about-strong = Looks ahead, and may take a moment
change-level = Change a computer's level
computer-added = A computer player has joined.
computer-removed = A computer player has left.
started = The game has begun.
rematch-open = The lobby for the rematch is open.
dm-on = Your turns in this game will come by direct message.
dm-off = You will be pinged in the channel when it is your turn.
table-full = All { $most } seats are taken.
too-few = This game needs at least { $fewest } players. Invite someone, or add a computer.
host-only = Only the host, or an organiser (Manage Channels or the organiser role), can do that.
no-such-variant = { $game } has no variant “{ { $typed } }”. It has: { $variants }.
no-thread-here = A new thread can only be opened from a text channel.
game-for = { $game } · { $choices ->
        [1] { $most }
       *[other] { $fewest } to { $most }
    } players
help = I keep the rules, the secrets and the score.
    
    `/game new` opens a lobby, here or in a DM with me.
    On your turn, press **Take turn** or use `/turn`: only you see that panel.
    `/play` takes a typed move, and `/undo` takes one back.
    `/settings dm:True` sends you your turns by direct message.
too-many-games = You are in { $limit } open games, which is the limit. Finish or leave one first.
cannot-move-there = A game can move to another channel of its server, or to another server if its channel is lost.
lobby-changed = The lobby has just changed, so that press did nothing.
about-rated = Rated: it counts for the leaderboard, and has no hints
about-friendly = Friendly: not rated, with hints
by-invitation = By invitation
all-invited-seated = Nobody else is awaited.
you-are-invited = { $name } invites you to this game. Your seat is reserved: press Join, or Leave on the lobby to decline.
invitation-only = This game is by invitation, and you have no invitation, or have declined it. Use /games show:open to find a free seat.
you-were-removed = The host has taken you out of this lobby, so you cannot join it again.
person-removed = They are out of the lobby, and cannot join it again.
cannot-remove-host = The host cannot be removed. To give up your own seat, use /game leave.
nobody-seated = No person has a seat yet.
mention-people = I cannot read “{ { $typed } }” as a person. Type @ and pick each one from Discord's list.
invite-on-a-server = You can invite people only on a server.
hosted-by = Host
host-has-your-seat = The host still sits in the last seat. Ask them to press Leave, then join again.
invite-others = You have a seat anyway. Mention the people whom you want to play with.
invite-no-bot = A bot cannot take a seat. Use Add computer in the lobby.
too-many-guests = That is too many: { $game } has { $most } seats, and one of them is yours.
guests-shut-out = Invited, but unable to see this channel: { $who }. Give them access, or take the game elsewhere with /game move.
guest-unnamed = Guest { $number }
guest-invited = { $name } (invited)
no-such-topic = “{ { $typed } }” is not exactly one topic of { $game }. Start typing, and pick from the list.
join-running = The game has already started. A player can offer you a seat with /game replace.
leave-running = The game has already started. Use /game resign to leave for good, or /game replace to hand your seat to the computer or a newcomer.
rematch-offered = { $name } has opened a rematch. Are you in?
rematch-closed = That rematch is closed. Rematch on the final post opens another.
dm-off-lost = You get no more DMs for this game. Its channel is lost, so nothing tells you when you are up; use /turn to look.
no-computer = There is no computer player to remove.
already-seated = You already have a seat.
button-learn = Learn
button-play-level = Play the computer: { $level }
button-play-from = Play from here
button-learn-first = 🎓 New to { $game }? Learn it
hello = Hello! I run board games here: { $games }. I know the rules, so you need not. Learn one in ten minutes, try today's puzzle, or open a table for your friends.
button-new = New game
