cmd-stats = Games, wins and this server's leaderboard
opt-stats-player = Whose; by default yours

button-stats-own = My place
button-stats-first = Top
button-stats-last = End

stats-heading = Finished games
stats-line = { $game }: { $games } played, { $wins } won{ $time }
no-results = None yet.
leaderboard = This server's leaderboard
leaderboard-line = { $place } · { $name } · { $rating } · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
rating-note = Rated with openskill. Games that began with a computer seat are unrated.
answers-in = {" "}· typically answers { $time }
stats-behind = Being worked out. Please look again in a minute.
stats-own-place = Your place
stats-alone = On your own
