## Warnings on a button
warn-bankrupt = du gehst bankrott
warn-must-sell = du musst Ämter verkaufen
warn-phase = startet Phase { $phase }
warn-shipless = { $nation } danach ohne Schiff
warn-crown = Krone von { $nation } in Gefahr
warn-debts = für ein Schiff fehlen { $missing }
warn-treasury = Kassen zählen am Ende nicht
warn-temples = nutzlos: Tempel zahlen nichts mehr
warn-no-fleet = nutzlos: kein Schiff
warn-no-gain = bringt noch nichts
warn-no-post = kein Bau möglich

## Notes beside a question
note-supply = Kasse { $treasury }. Als Nächstes zu kaufen: { $kinds }.
ships-on-sale = { $count }× { ship-name } zu { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(alle { $old } verfallen)
    }
note-no-purchase = Als Nächstes gibt es { a-ship }. { $why_not }
note-phase = Der Kauf des { ship-name }s startet Phase { $phase }{ $count ->
        [0] .
       *[other] , und die { $old } von { $nation } verfallen.
    }
note-rescue = Beim Zwangskauf für { $price } sinkt das Ansehen auf { $prestige }{ $issued ->
        [0] { "" }
        [one] , ein neues Amt bringt { $amount }
       *[other] , { $issued } neue Ämter bringen { $amount }
    }, und du zahlst { $rest ->
        [0] nichts
       *[other] { $rest } aus eigener Tasche
    }.
note-ruin = Du bringst nur { $means } auf, gehst also bankrott, und das Spiel endet mit dieser Runde. { $out ->
        [0] Dir bleiben nur die Ämter, die ein König nicht verkaufen darf.
       *[other] Du hast dann 0 Punkte.
    }
note-threats = Wer mehr Ämter hält, darf dir nach dieser Runde die Krone nehmen: { $threats }.
threat = { $rival } in { $nation }
note-crown = Der König lenkt das Volk und zahlt notfalls dessen Schiff. Kasse { $treasury }, { $count ->
        [0] kein Schiff
       *[other] Schiffe { $ship }
    }.
