## Buttons
button-orders = Standing orders
button-notes = Notes
button-snooze = Snooze
button-slower = Go on at 1 day a decision
button-resume = Resume
button-keep = Keep it open
button-stand-in = Let the computer hold the seat
button-reclaim = Take my seat back
button-take-seat = Take the seat
button-resign = Resign
button-download = Download my data
button-delete = Delete my data
button-delete-now = Delete everything now
pick-cancel = Cancel an order …
done = Done.

## Pace
pace-line = Pace: { $pace }
pace-changed = { $seat } has changed the pace: { $pace }. All clocks start afresh.
same-pace = That is the pace already.
due = Due
table-ahead = May answer ahead: { $who }
table-held = The computer holds the seat of { $who }.
table-paused = Paused: no clock runs.
reminder = It is still your turn.
last-warning = Last warning: your time is nearly up. After that the others may have the computer hold your seat.
nudge = { $rival } reminds you that it is your turn.
overdue = { $seat } is overdue. A majority of the others can have the computer hold the seat, or use /game replace.
silent-hour = Nobody has moved for an hour. Shall we go on at a slower pace?
snoozed = Your clock goes on. I will remind you
not-waiting-for-you = That reminder is not for a turn that you have now.
you-nudged = They will be reminded, unless they are away or in their quiet hours; then it waits.
nobody-to-nudge = No clock is running for anyone else.
nudged-already = This table was nudged not long ago. Try again in { $minutes } minutes.
paused = { $seat } has paused the game. Moves still count, but no clock runs.
resumed = { $seat } has resumed the game.
you-paused = The game is paused.
you-resumed = The game goes on.
paused-already = The game is paused already.
not-paused = The game is not paused.
idle-warning = Nothing has happened here for a long time. In { $days ->
        [one] a day
       *[other] { $days } days
    } I will archive this game; it can be resumed afterwards.
status-archived = The game is archived. A player can open it again with /game resume.
away = { $seat } is away, with their clock stopped, until
back = { $seat } is back.
you-are-away = Your clocks and pings rest in all your games until
you-are-back = Welcome back. Your clocks run again.
bad-quiet = I cannot read “{ { $typed } }” as quiet hours. Write 22-7, 22:00-07:00, 10pm-7am or off.
quiet-too-long = Quiet hours last up to { $hours } hours, and { $quiet } does not. Did you mean pm and am?

## Seats
vote-open = A vote is waiting for you: see More.
no-vote-for-you = You have no vote on this.
carried-stand-in = The computer now holds the seat.
carried-replace = The seat is offered; it changes hands when the newcomer accepts.
stand-in = The computer holds the seat of { $seat }, who can take it back at any time.
reclaimed = { $seat } is back at the table.
seat-held = The computer is holding your seat. Take it back to play.
seat-is-yours = Your seat is yours already.
seat-offered = You are offered the seat of { $seat }. You risk nothing: no loss goes on your record or your rating.
replaced = { $seat } takes over the seat of { $name }.
not-your-offer = That seat was offered to someone else.
computer-holds-it = The computer plays that seat already.
newcomer-seated = The newcomer already has a seat in this game.
no-such-player = “{ { $typed } }” is not exactly one of the players: { $names }.
replace-in-channel = Use this in the game's channel, where the newcomer can accept.
no-bots = A bot cannot take a seat. Leave the newcomer out to have the computer hold it.
ask-resign = Resign from { $game }? The computer takes your seat for good, and you rank last.
you-resigned = You have resigned.

## Rewinding
ask-rewind = Back to the start of which turn? Everyone must agree.
carried-rewind = The game is rewound.
nothing-to-rewind = Nobody has played a turn yet.
rewind-gone = That turn is no longer part of the game.
rewind-other-rules = The rules have been corrected since that turn, so I cannot rebuild it.

## Orders, notes and lists
your-orders = Your standing orders
no-orders = None.
your-notes = Your notes
notes-hint = Only you see them, in your panel.
notes-saved = Your notes are saved.
notes-too-long = Notes hold { $limit } characters, and these have { $length }. Your old notes are unchanged.
since-your-move = Scores since your last move: { $changes }
your-games = Your games
games-yours = ⏳ Waiting for you
games-running = Waiting for others
games-lobby = Not started
games-archived = Archived

## Privacy
privacy-title = What Spielleiter stores
privacy = Your Discord id and display name; your settings (language, DMs, time zone, quiet hours, absence); and for each of your games its server and channel, your moves, notes and standing orders, how long you took, and your result; invitations; your rating; and your places and points in seasons.
    
    It is used only to run your games and their statistics. I cannot read your chat messages, and I send DMs only if you ask for them or your game's channel is lost. A server's settings, packs, results and seasons go 30 days after I am removed from it.
    
    Deleting removes all of it. Your seats become anonymous and the computer plays them on. Messages already posted stay in Discord, and the host's backups expire within 7 days.
report-problems = Report a problem
no-contact = Tell whoever added this bot to your server.
your-data = This is everything that is stored about you.
ask-delete = Delete your settings, notes and statistics, and give up your seats in all games? This cannot be undone.
deleted = Everything about you is deleted.

## Votes, seats and places that have changed
vote-lapsed = The vote has lapsed, and the game goes on as it is.
offer-lapsed = The offer of a seat has lapsed. A player can make it again with /game replace.
ask-stand-in = Let the computer play your seat from now on? You can take it back at any time, but its moves stand, and if it makes more than half of them you rank last.
last-person = You are the only person playing, so the game can simply wait for you. Use /game pause.
channel-taken-move = Another game is open in that channel. Use /game move in a free channel, and resume this game there.
table-away = { $who } is away until
answer-ahead-below = The question has not reached you yet. You can answer it ahead with the buttons below.
thread-was-locked = The game's thread was locked, so your turns come here now. The table comes back once it is unlocked, or use /game move in another channel.
