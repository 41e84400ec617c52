cmd-hint = Compare your best few moves

button-hint = Hint
button-practise = Practise { $game }

hint-title = The computer would play
hint-used = { $seat } has asked for a hint.
practice-intro = Here is a practice game of { $game } against easy computer players. Take your time; /hint suggests a move, and /game cancel ends it.
practice-begun = Your practice game is waiting in your direct messages.
no-hints = A rated game has no hints. For a game with hints, use /game new rated:False, or press “Make it friendly” in its lobby.
cmd-review = See your chances, mistakes and luck in a finished game
hint-best = Your best moves
hint-only = This is your only move
hint-chance = { $percent }% to win
hint-lead = { $points ->
        [0] ends about level
       *[other] ends about { $points } { $ahead ->
            [0] behind
           *[other] ahead
        }
    }
hint-decided = The game is as good as decided, so these are points.
hint-equal = { $count ->
        [2] Moves 1 and { $other } are about equal.
       *[other] All three are about equal.
    }
hint-why = Move 1 compared with move 2 – { $changes }
button-review = Review
button-look-again = Look again
button-graph = Overview
button-in-replay = Open in the replay
review-working = I am going through your game: { $percent }%. It usually takes under a minute, and the review will appear here.
review-unfinished = A game can be reviewed once it has ended. For an earlier one, use /game review game:.
review-no-foresight = I cannot judge positions in { $game }, so it has no review.
review-no-moves = You made no move of your own in this game, so there is nothing to review.
review-no-games = You have no finished game to review yet.
review-failed = I could not work out this review. Please tell this bot's host the reference { $reference }.
practice-running = You still have this practice game. Finish it first, or end it under More.
coach-remark = 🎓 Better than “{ $played }” was “{ $better }”. { $why }
button-take-back = Take it back
stats-against = { $game } against { $level }: { $wins } of { $games } won
