## Votes
vote-cancel = { $rival } wants to cancel this game.
vote-stand-in = { $rival } wants the computer to hold the seat of { $seat }.
vote-replace = { $rival } wants to give the seat of { $seat } to { $newcomer }.
vote-rewind = { $rival } wants to rewind to before this turn of { $seat }: { $turn }{ $secrets ->
        [0] { "" }
       *[other] { " " }Hidden things have been seen since.
    }
a-newcomer = a newcomer
vote-tally = { $motion } For: { $agreed } of the { $needed } needed. Against: { $refused }.
vote-about-you = { $kind ->
        [stand-in] { $rival } wants the computer to hold your seat. Make your move, and the vote lapses.
        [replace] { $rival } wants to give your seat to a newcomer. Take your turn or your seat back, and it stays yours.
        [cancel] { $rival } wants to cancel this game. Take your seat back to have a say.
       *[rewind] { $rival } wants to rewind this game. None of your own moves would be taken back.
    }
your-seat-offered = The others have offered your seat to a newcomer. Take your turn or your seat back before they accept, and it stays yours.
vote-asked-again = Hidden things have been seen since this rewind was proposed, so it is asked again.
carried-cancel = The game is cancelled.
offer-taken = The seat has been taken.
away-too-long = { $seat } has been away for 21 days in a row. A majority of the others can have the computer hold the seat, or use /game replace.
not-absent = That takes the player's own word, unless they are overdue after a last warning, have been away for more than 21 days in a row, or have left the server.

## Leaving
left-to-computer = { $name } has resigned; the computer takes the seat.
resigned = { $seat } has resigned; the computer takes the seat.
resigned-mark = 🏳️ resigned
won-by-resignation = Whoever has given up a seat, or made less than half of its moves, ranks last, whatever it has scored.
ask-resign-alone = Resign from { $game }? You are the only person playing, so that ends the game, with no result.
all-resigned = Everyone else has resigned. Claim the win now, or play on against the computer.
button-claim-win = Claim the win
button-play-on = Play on
nothing-to-claim = There is no win to claim: someone else is playing, or you have chosen to play on.
ask-cancel = Cancel this game of { $game }? It ends with no result, and cannot be resumed.
ask-cancel-not-claim = Cancel this game of { $game }? It ends with no result. You could claim the win instead, with /turn.
button-cancel-now = Cancel the game
table-unattended = The computer holds every seat, so the game waits. Take your seat back with /turn, or end the game with /game cancel.
join-running = The game has already started. A player can offer you a seat with /game replace.
leave-running = The game has already started. Use /game resign to leave for good, or /game replace to hand your seat to the computer or a newcomer.
rematch-offered = { $name } has opened a rematch. Are you in?
took-over-mark = took over from { $name }, who ranks last
stood-in-mark = 🏳️ made less than half of the moves
won-by-claim = { $seat } claimed the win after everyone else had resigned, so the scores do not decide.
too-short-to-rate = It ended before everyone had had a turn, so it changes no rating.
rematch-closed = That rematch is closed. Rematch on the final post opens another.
ask-offer = Offer your own seat to { $name }? If they take it, you rank last, however it scores.
button-offer = Offer my seat
button-decline-seat = Decline
button-withdraw = Withdraw the offer
offer-declined = The offer of a seat was declined.
offer-withdrawn = The offer of a seat was withdrawn.
not-your-offer-to-end = Only the newcomer can decline this offer, and only its maker or the seat's player can withdraw it.
knows-another-seat = The newcomer has had another seat in this game, and would know the secrets of both.
season-table-stays = A season's table is cancelled only by an organiser, or by all who were seated at it, and one of them has left.
