## Warnings
warn-bankrupt = You go bankrupt, and the game ends with this round.
warn-insolvent = You could no longer pay for the ship that { $nation } must buy, and risk bankruptcy.
warn-must-sell = You must sell merchants.
warn-phase = This starts phase { $phase }.
warn-scrapped = The { ship-name }s of { $nation } are scrapped.
warn-shipless = { $nation } is left without a ship, and earns nothing until it buys one.
warn-same-ship = One endless ship for another gains nothing: the money is lost.
warn-crown = You may lose the crown of { $nation }.
warn-undefended = You pass up a merchant of { $nation }, which would defend your crown.
warn-debts = { $nation } must buy a ship, and is { $missing } short.
warn-treasury = This is the last round, and treasuries do not count at the end.
warn-temples = Temples pay nothing any more.
warn-no-fleet = Without a ship, the card is wasted.
warn-no-gain = This adds nothing to your payouts yet.
warn-no-post = The nation cannot build there.

## Notes beside a question
note-supply = Next for sale: { $kinds }.
ships-on-sale = { $count }× { ship-name } at { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(scraps all { $old })
    }
note-no-purchase = Next for sale is { a-ship }. { $why_not }
note-rescue = A forced purchase of { a-ship } for { $price } drops prestige to { $prestige }{ $issued ->
        [0] { "" }
        [one] , and a new merchant brings in { $amount }
       *[other] , and { $issued } new merchants bring in { $amount }
    }.
note-ruin = { $out ->
        [0] A bankrupt keeps only the merchants that a king cannot sell.
       *[other] A bankrupt scores 0.
    }
note-threats = After this round a larger holder may take your crown: { $threats }.
threat = { $rival } in { $nation }
note-crown = Its king steers it, and pays for a ship if it cannot.
