cmd-replay = Page through a game's positions

button-replay = Replay

replay-title = { $turn ->
        [0] The deal · { $turns ->
                [0] no turn has been played
                [one] 1 turn follows
               *[other] { $turns } turns follow
            }
       *[other] Turn { $turn } of { $turns } · { $seat }
    }
replay-first = First
replay-previous = Previous
replay-next = Next
replay-last = Last
replay-overview = Overview
replay-pick-view = Switch the view …
replay-as-spectator = As a spectator saw it
replay-as-seat = As { $seat } saw it
replay-whisper = To { $seat } alone: { $line }
replay-cut-short = The rules have been corrected since, so I cannot rebuild the turns after these.
replay-share = Post this position
replay-from-here = Replay from here
replay-posted-by = { $name } shares this position.
replay-posted = { $here ->
        [0] Posted in the game's channel.
       *[other] Posted.
    }{ $hidden ->
        [0] { "" }
       *[other] { " " }The game can go on, so the post shows only what a spectator sees.
    }
replay-turn-changed = That turn has changed since you opened it, so nothing was posted. Page to it again.
replay-private = Not everyone can see this game's channel, so only its players may post it elsewhere. Open the replay in that channel to post it there.
replay-may-not-post = You cannot write in that channel, so I will not post there for you.
replay-cannot-post = Discord does not let me post in that channel. Open the replay in another one, and post it there.
replay-unseen = Nothing happened in this turn that this view could see.
replay-everything = With everyone's secrets
ask-play-from = You play on privately in the seat of { $seat }, and what you could not know is dealt afresh. Pick another seat, or start with the computer’s level.
play-from-replaces = You have an unfinished “Play from here” of this game. Starting a new one deletes it.
button-to-unfinished = Go to the unfinished one
play-from-gone = That position cannot be played from. Open the replay and pick another.
play-from-not-yet = You can play on from a game that has ended, or from your own against the computer alone.
