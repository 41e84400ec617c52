## Warnings on a button
warn-bankrupt = you go bankrupt
warn-must-sell = you must sell merchants
warn-phase = starts phase { $phase }
warn-shipless = leaves { $nation } without a ship
warn-crown = you may lose the crown of { $nation }
warn-debts = it is { $missing } short of a ship
warn-treasury = treasuries do not count at the end
warn-temples = wasted: temples pay nothing now
warn-no-fleet = wasted: no ship
warn-no-gain = no gain yet
warn-no-post = it cannot build there

## Notes beside a question
note-supply = Treasury { $treasury }. Next for sale: { $kinds }.
ships-on-sale = { $count }× { ship-name } at { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(scraps all { $old })
    }
note-no-purchase = Next for sale is { a-ship }. { $why_not }
note-phase = Buying the { ship-name } starts phase { $phase }{ $count ->
        [0] .
       *[other] , and scraps the { $old } of { $nation }.
    }
note-rescue = In a forced purchase for { $price }, prestige drops to { $prestige }{ $issued ->
        [0] { "" }
        [one] , a new merchant brings in { $amount },
       *[other] , { $issued } new merchants bring in { $amount },
    } and you pay { $rest ->
        [0] nothing
       *[other] { $rest } of your own
    }.
note-ruin = You can raise only { $means }, so you go bankrupt and the game ends with this round. { $out ->
        [0] You keep only the merchants that a king cannot sell.
       *[other] You score 0.
    }
note-threats = After this round a larger holder may take your crown: { $threats }.
threat = { $rival } in { $nation }
note-crown = Its king steers it, and pays for a ship if it cannot. Treasury { $treasury }, { $count ->
        [0] no ship
       *[other] ships { $ship }
    }.
