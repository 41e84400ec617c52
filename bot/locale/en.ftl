## Buttons
button-join = Join
button-leave = Leave
button-dm = Turns by DM
button-dm-off = Stop DMs for this game
button-computer = Add computer
button-no-computer = Remove computer
button-start = Start
button-cancel = Cancel
button-turn = Take turn
button-view = My view
button-log = Log
button-rules = Rules
button-more = More
button-back = Back
button-undo = Undo
button-rematch = Rematch
button-to-panel = Back to the game
button-earlier = Earlier
button-later = Later
button-page-back = ◀ Page { $page } of { $pages }
button-page-on = Page { $page } of { $pages } ▶
button-number = Enter a number: { $min } to { $max }
button-agree = Agree
button-refuse = Refuse
pick-one = Choose …
pick-several = Choose { $min } to { $max } …
pick-topic = More rules …

## The lobby
lobby-title = { $game } · who is in?
lobby-seats = { $seated } seated · for { $fewest } to { $most }
lobby-options = Options
host = host
by-dm = by DM
unofficial = This bot is unofficial.
house-pack = The house pack's components are our own design, not the published ones.
own-pack = Components: this server's pack “{ { $name } }”.
lobby-open = Your lobby is open. Press Start when everyone has joined.
lobby-open-solo = Your lobby is open. Add a computer or more, then press Start.
lobby-closed = The lobby for { $game } is closed.
lobby-begun = { $game } has begun. Seat order: { $seats }.
commitment = Hash of the shuffle: { $hash }
joined = You have a seat.
left = You have left the lobby.
level-easy = easy
level-normal = normal
level-strong = strong
about-easy = Plays like a beginner
about-normal = Follows good rules of thumb
about-strong = Looks ahead, and may take a moment
change-level = Change a computer's level
thinking = { $who } is thinking…
computer-added = A computer player has joined.
computer-removed = A computer player has left.
started = The game has begun.
rematch-open = The lobby for the rematch is open.
dm-on = Your turns in this game will come by direct message.
dm-off = You will be pinged in the channel when it is your turn.

## The table and the panel
table-waiting = { $game } · up now: { $who }
table-posted = The table is at the end of the channel again.
table-moved-down = The table has moved on.
waiting-for = Waiting for { $seats }.
watching = You have no seat in this game, so this is a spectator's view.
earlier-in-log = … more in the log
final-mark = cannot be undone
final-standings = Final standings
seed-shown = The shuffle's seed was { $seed }
to-channel = Go to the table
log-title = { $game } · log
log-range = Entries { $first } to { $last } of { $all }
which-game = Which game?
which-game-to-play = That could be for more than one game, so nothing was played. Open the one you mean:
dm-closed = I cannot send direct messages to { $seat }, so I will ping them here. To try again, allow DMs from this server and use /settings dm:True.
channel-lost = I cannot post in this game's channel. Play on here or by DM. Use /game show there once that is mended, or /game move in another channel.

## Votes
vote-counted = Your answer is counted: { $agreed } of the { $needed } needed agree.
vote-failed = The proposal was refused, and the game goes on as it is.
vote-closed = That vote is closed.

## Refusals
status-lobby = The game has not started yet.
status-running = The game has already started.
status-over = The game is over.
status-cancelled = The game was cancelled.
not-started = The game has not started yet.
game-cancelled = The game is cancelled.
not-seated = You have no seat in this game.
already-seated = You already have a seat.
table-full = All { $most } seats are taken.
no-computer = There is no computer player to remove.
too-few = This game needs at least { $fewest } players. Invite someone, or add a computer.
host-only = Only the host, or an organiser (Manage Channels or the organiser role), can do that.
channel-taken = There is already a game here. Use /game show to see it, or /game new with thread:True for another.
no-game-here = There is no game in this channel. Open one with /game new.
no-games = You are in no game. Open one with /game new.
no-such-game = That game is not here, or you no longer have a seat in it.
no-such-variant = { $game } has no variant “{ { $typed } }”. It has: { $variants }.
no-thread-here = A new thread can only be opened from a text channel.
stale-control = That control was out of date, so nothing was played. This is how things stand now.
not-your-control = That control belongs to another seat.
unknown-control = I do not know that control. Use /turn to get a fresh panel.
press-again = That took too long; please press it again.
missing-permissions = I need these permissions in this channel: { $missing }.
view-channel = View Channel
send-messages = Send Messages
send-messages-in-threads = Send Messages in Threads
create-public-threads = Create Public Threads
embed-links = Embed Links
attach-files = Attach Files
fault = Something went wrong on my side. Your game is safe: /turn shows how it stands. Reference: { $reference }
computer-fault = Your move is saved, but I could not play on from it and will try again. Reference: { $reference }

## You
game-for = { $game } · { $fewest } to { $most } players
settings = Turns by DM: { $dm ->
        [0] off
       *[other] on
    }
    Language: { $language }
    Time zone: { $timezone }
    Quiet hours: { $quiet }
    The position as text: { $text ->
        [0] under Details
       *[other] on every panel
    }
help = I keep the rules, the secrets and the score.
    
    `/game new` opens a lobby, here or in a DM with me.
    On your turn, press **Take turn** or use `/turn`: only you see that panel.
    `/play` takes a typed move, and `/undo` takes one back.
    `/settings dm:True` sends you your turns by direct message.

## Limits and faults
too-fast = More than { $limit } presses a second is too fast; this one did nothing.
too-many-games = You are in { $limit } open games, which is the limit. Finish or leave one first.
server-not-allowed = This bot is private: it serves only the servers that its host has listed.
cannot-save = I cannot save anything right now, because my disk is full or my database is out of order, so nothing was played. Please try again later.
which-game-to-move = Which game should move to this channel?
nothing-to-move = You have no game in another channel.
cannot-move-there = A game can move to another channel of its server, or to another server if its channel is lost.
table-moved = The game is now in this channel.
lobby-changed = The lobby has just changed, so that press did nothing.
button-make-rated = Make it rated
button-make-friendly = Make it friendly
about-rated = Rated: it counts for the leaderboard, and has no hints
about-friendly = Friendly: not rated, with hints
kind-rated = Rated game
kind-friendly = Friendly game
