opt-show = Which games; by default yours
cmd-server = Show or change this server's defaults (Manage Server)
opt-threads = Open each game in a new thread
opt-default-pack = The default pack, or house
opt-pack-game = The game that the pack is for, if its name fits several
opt-organiser = A role that may start, cancel and organise games
opt-no-organiser = Take the organiser role's powers away again
cmd-games = List your games, or this server's open, running or finished ones

button-join-listed = Join { $number } · { $game }
button-list-more = More
button-to-list = Back to the list
pick-finished = Open a game …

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
listed-lobby = { $pace } · { $free ->
        [one] 1 seat free
       *[other] { $free } seats free
    } · { $who }
listed-up = Up: { $who } · their turn began
listed-paused = paused
listed-overdue = 🐌 overdue
the-computer = the computer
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
your-games = Your games
games-yours = ⏳ Waiting for you
games-running = Waiting for others
games-lobby = Not started
games-archived = Archived
games-not-installed = Not installed at present, and kept
opt-puzzle = A channel for a daily post with the puzzle
opt-no-puzzle = Switch the daily puzzle post off
server-puzzle = Daily puzzle post:
puzzle-channel-closed = I cannot post there. In that channel I need View Channel, Send Messages, Embed Links and Attach Files.
