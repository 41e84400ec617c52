cmd-season = A league of several rounds on this server
cmd-season-new = Open the sign-up for a season (organisers)
cmd-season-join = Play in this server's season
cmd-season-leave = Play no more rounds of the season
cmd-season-start = Seat the first round and start its games (organisers)
cmd-season-next = Open the next round now; after the last, end the season (organisers)
cmd-season-standings = Everyone's games, places and points
cmd-season-close = End the season as it stands (organisers)
opt-season-name = What the season is called
opt-season-games = The games in their order, with commas; all in rotation if left out
opt-season-rounds = How many rounds; 3 if left out
opt-season-size = Players at a table; 4 if left out
opt-season-pace = Time for a decision; 1 day if left out


season-format = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } at tables of up to { $size }: { $games }
season-state-sign-up = The sign-up is open. An organiser begins with /season start.
season-state-running = Round { $round } of { $rounds } is being played.
season-state-over = The season is over.
season-state-cancelled = The season was called off.
season-players = Players: { $count }
season-table = { $name } · Round { $round } · Table { $table }
season-round = { $name } · Round { $round } · { $game }
season-seated = This is your table: { $name }.
season-stuck = Discord does not let me open the threads of round { $round }. I need View Channel, Create Public Threads and Send Messages in Threads, and the server needs room for more threads. I will keep trying. Until the round is open, an organiser's /season next tries at once, and in another text channel it moves the season there. If it asks a question instead, the round is open and nothing is left to do.
season-after-round = The standings after round { $round }:
season-won = { $count ->
        [0] { $name } is over. No game counted, so it has no winner.
        [one] 🏆 { $names } wins { $name }!
       *[other] 🏆 { $names } share the win in { $name }!
    }
season-standings = Standings
season-record = { $points } pts · { $games ->
        [0] no games
        [one] 1 game · place { $places }
       *[other] { $games } games · places { $places }
    }
season-has-left = left
season-footer = Page { $page } of { $pages } · First place gets { $win } points and last 0, in even steps. Ties share.
season-previous = Previous page
season-more = Next page
season-uncounted = { $name } has ended, so this game does not count for the season. You can play it to its end.
season-lost = The channel of the season { $name } on { $server } is deleted or hidden from me, so I cannot post there or open tables. Nothing is lost, and elsewhere only its players and organisers can see the season. An organiser can let me see the channel again, or use /season next in another text channel. That moves the season there and skips no round. Everyone who can see that channel can then see the season.
season-created = The sign-up is open. Press Join to play yourself, and use /season start when everyone is in.
season-post-delayed = The season is saved. Its sign-up will appear as soon as Discord takes it.
season-joined = You are in { $name }, from round { $round }.
season-left = You have left the season.
season-left-running = You will not be seated again, and you keep your points. A game that you are in goes on; /game resign leaves it.
season-opened = Round { $round } has begun. Each table has its own thread.
season-opening = Round { $round } is seated. Its threads appear as fast as Discord allows.
season-closed = The season has ended. Any game that is still running goes on, but no longer counts.
season-ask-next = End round { $round } and open round { $next }? { $tables ->
        [0] Every game has ended.
        [one] 1 game is unfinished. It goes on, but will not count unless it ends before the season does.
       *[other] { $tables } games are unfinished. They go on, but will not count unless they end before the season does.
    } This cannot be undone.
season-ask-end = End the season in round { $round }? { $tables ->
        [0] Every game has ended.
        [one] 1 unfinished game will not count.
       *[other] { $tables } unfinished games will not count.
    } { $unplayed ->
        [0] This is the last round.
        [one] 1 round will not be played.
       *[other] { $unplayed } rounds will not be played.
    } This cannot be undone.
season-ask-call-off = Call off the season? Its sign-up closes, and no round is played. This cannot be undone.
season-do-next = Open round { $next }
season-do-end = End the season
season-do-call-off = Call off the season
season-none = There is no season here. An organiser can open one with /season new.
season-on-server = Seasons are played on a server. Use this command there.
season-exists = This server already has a season. An organiser can end it with /season close.
season-organisers-only = Only an organiser can do that: someone with Manage Channels in the season's channel, or with the organiser role.
season-needs-name = The season needs a name that can be seen.
season-no-such-game = There is no game “{ $typed }”. Choose from { $games }, with commas between them.
season-cannot-post = Discord does not let me post the sign-up here, so no season was opened. Check my permissions, or use another channel.
season-is-over = That season is over. An organiser can open another with /season new.
season-already-in = You are already in this season.
season-not-in = You are not playing in this season.
season-last-round = The last round has already been seated, so it is too late to join.
season-full = The season is full: it takes { $most } people.
season-has-started = The season has already started. /season next opens the next round.
season-not-started = The season has not started. /season start seats the first round.
season-too-few = A season needs at least { $fewest } players.
season-moved-on = The season has moved on since I asked, so this changed nothing. /season standings shows where it stands.
season-server-arriving = Discord has not told me about this server's channels yet. Try again in a minute.
