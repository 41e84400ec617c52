## Inviting
opt-name = A title for this game
opt-players = Mention the people to invite; nobody else can join
cmd-remove = Take someone out of the lobby (host)
opt-removed = Who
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

## Finding
opt-show = Which games; by default yours
show-mine = Mine
show-open = With a free seat
show-running = Running
show-finished = Finished
list-open = Games with a free seat
list-open-empty = No lobby has a seat for you now. Open one with /game new.
list-running = Running games
list-running-empty = No game is running here.
list-finished = Finished games
list-finished-empty = No game has finished yet.
list-on-a-server = That list is a server's. Ask for it there.
listed-lobby = { $pace } · { $free ->
        [one] 1 seat free
       *[other] { $free } seats free
    } · { $who }
listed-up = Up: { $who } · their turn began
listed-paused = paused
listed-overdue = 🐌 overdue
the-computer = the computer
button-join-listed = Join { $number } · { $game }
button-list-more = More
button-replay = Replay
button-to-list = Back to the list
pick-finished = Open a game …
cmd-replay = Page through a game's positions
opt-replayed = Which game; by default this channel's
no-such-replay = I find no game “{ { $typed } }”. Pick one from the list, or look further back with /games show:finished.

## A server's settings
cmd-server = Show or change this server's defaults (Manage Server)
opt-threads = Open each game in a new thread
opt-default-pack = The default pack, or house
opt-pack-game = The game that the pack is for, if its name fits several
opt-organiser = A role that may start, cancel and organise games
opt-no-organiser = Take the organiser role's powers away again
language-of-host = that of whoever opens the game
no-such-default-pack = There is no pack “{ { $typed } }” here. Use house, or one of: { $names }
server-settings = Pace: { $pace }
    A new thread for each game: { $threads ->
        [0] no
       *[other] yes
    }
    Language of the table: { $language }
    Default packs: { $packs }
    Organiser role:
thread-not-permitted = Discord does not let me open a thread here. Give me View Channel and Create Public Threads in this channel, or use thread:False.
thread-name-blocked = This server's AutoMod has blocked the thread's name. Choose another name, or use thread:False.
thread-refused = Discord has refused the thread: { $reason } (code { $code }). With thread:False, the game opens in this channel.
guests-shut-out = Invited, but unable to see this channel: { $who }. Give them access, or take the game elsewhere with /game move.
guest-unnamed = Guest { $number }
guest-invited = { $name } (invited)
