button-agree = Agree
button-refuse = Refuse
button-stand-in = Let the computer hold the seat
button-reclaim = Take my seat back
button-take-seat = Take the seat
button-resign = Resign
button-claim-win = Claim the win
button-play-on = Play on
button-cancel-now = Cancel the game
button-offer = Offer my seat
button-decline-seat = Decline
button-withdraw = Withdraw the offer

vote-counted = Your answer is counted: { $agreed } of the { $needed } needed agree.
vote-failed = The proposal was refused, and the game goes on as it is.
vote-closed = That vote is closed.
press-again = That took too long; please press it again.
vote-open = A vote is waiting for you: see More.
no-vote-for-you = You have no vote on this.
carried-stand-in = The computer now holds the seat.
carried-replace = The seat is offered; it changes hands when the newcomer accepts.
stand-in = The computer holds the seat of { $seat }, who can take it back at any time.
reclaimed = { $seat } is back at the table.
seat-is-yours = Your seat is yours already.
seat-offered = You are offered the seat of { $seat }. You risk nothing: no loss goes on your record or your rating.
not-your-offer = That seat was offered to someone else.
computer-holds-it = The computer plays that seat already.
newcomer-seated = The newcomer already has a seat in this game.
replace-in-channel = Use this in the game's channel, where the newcomer can accept.
no-bots = A bot cannot take a seat. Leave the newcomer out to have the computer hold it.
ask-resign = Resign from { $game }? The computer takes your seat for good, and you rank last.
you-resigned = You have resigned.
carried-rewind = The game is rewound.
nothing-to-rewind = Nobody has played a turn yet.
rewind-gone = That turn is no longer part of the game.
rewind-other-rules = The rules have been corrected since that turn, so I cannot rebuild it.
vote-lapsed = The vote has lapsed, and the game goes on as it is.
offer-lapsed = The offer of a seat has lapsed. A player can make it again with /game replace.
ask-stand-in = Let the computer play your seat from now on? You can take it back at any time, but its moves stand, and if it makes more than half of them you rank last.
last-person = You are the only person playing, so the game can simply wait for you. Use /game pause.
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
not-absent = That takes the player's own word, unless they are overdue after a last warning, have been away for more than 21 days in a row, or have left the server.
resigned = { $seat } has resigned; the computer takes the seat.
ask-resign-alone = Resign from { $game }? You are the only person playing, so that ends the game, with no result.
all-resigned = Everyone else has resigned. Claim the win now, or play on against the computer.
nothing-to-claim = There is no win to claim: someone else is playing, or you have chosen to play on.
ask-cancel = Cancel this game of { $game }? It ends with no result, and cannot be resumed.
ask-cancel-not-claim = Cancel this game of { $game }? It ends with no result. You could claim the win instead, with /turn.
ask-offer = Offer your own seat to { $name }? If they take it, you rank last, however it scores.
offer-declined = The offer of a seat was declined.
offer-withdrawn = The offer of a seat was withdrawn.
not-your-offer-to-end = Only the newcomer can decline this offer, and only its maker or the seat's player can withdraw it.
knows-another-seat = The newcomer has had another seat in this game, and would know the secrets of both.
season-table-stays = A season's table is cancelled only by an organiser, or by all who were seated at it, and one of them has left.
replaced = { $seat } takes over the seat of { $name }.
left-to-computer = { $name } has resigned; the computer takes the seat.
seat-held = The computer is holding your seat. Take it back to play.
ask-rewind = Back to the start of which turn? Everyone must agree.
