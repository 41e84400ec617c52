## Learning
button-hint = Hint
button-practise = Practise { $game }
hint-title = The computer would play
hint-used = { $seat } has asked for a hint.
no-such-topic = “{ { $typed } }” is not exactly one topic of { $game }. Start typing, and pick from the list.
practice-intro = Here is a practice game of { $game } against easy computer players. Take your time; /hint suggests a move, and /game cancel ends it.
practice-begun = Your practice game is waiting in your direct messages.
open-your-dms = I cannot send you direct messages. Allow them for this server, then press again.
solo-running = You already have a game in your DMs with me. Go on with /turn there, or end it with /game cancel.

## Packs
pack-exported = Edit this file, give it a name of its own, and send it back with /pack upload.
pack-accepted = “{ { $name } }” passed its trial games. Choose it for { $game } with /game new pack.
pack-picture = A position from a simulated game with this pack.
pack-refused = This pack was not saved: { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
pack-removed = “{ { $name } }” is removed. Games that use it keep their copy.
no-packs = There are no packs here but the house packs. See /pack export.
no-such-pack = There is no pack “{ { $typed } }” for { $game } here. This server has: { $names }
house-pack-stays = The house pack cannot be removed.
manage-server-only = That takes the Manage Server permission, on a server.
too-many-packs = A server keeps at most { $limit } packs. Remove one first.
trial-running = I am still trying another pack for this server. Please send yours again in a minute.

## History
button-export = Export
log-exported = The log so far, as you may see it. The full export comes once the game is over.
record-exported = The full export. Anyone can check it with: spielleiter replay FILE
chart-title = Scores over the game
chart-alt = A line chart of each player's score from the first move to the last. It ends with: { $standings }
stats-heading = Finished games
stats-line = { $game }: { $games } played, { $wins } won{ $time }
no-results = None yet.
leaderboard = This server's leaderboard
leaderboard-line = { $place } · { $name } · { $rating } · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
rating-note = Rated with openskill. Games that began with a computer seat are unrated.
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
answers-in = {" "}· typically answers in { $time }
no-hints = A rated game has no hints. For a game with hints, use /game new rated:False, or press “Make it friendly” in its lobby.
