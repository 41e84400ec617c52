## Warnings
warn-bankrupt = Du gehst bankrott, und das Spiel endet mit dieser Runde.
warn-insolvent = Du könntest das Schiff, das { $nation } kaufen muss, nicht mehr bezahlen: Dir droht der Bankrott.
warn-must-sell = Du musst Ämter verkaufen.
warn-phase = Damit beginnt Phase { $phase }.
warn-scrapped = Die { ship-name }e von { $nation } verfallen.
warn-shipless = { $nation } hat danach kein Schiff und nimmt nichts ein, bis es eins kauft.
warn-same-ship = Ein Endlos-Schiff gegen ein anderes bringt nichts: Das Geld ist verloren.
warn-crown = Du kannst die Krone von { $nation } verlieren.
warn-undefended = Du verzichtest auf ein Amt von { $nation }, das deine Krone verteidigen würde.
warn-debts = { $nation } muss ein Schiff kaufen, und dafür fehlen { $missing }.
warn-treasury = Dies ist die letzte Runde, und Kassen zählen am Ende nicht.
warn-temples = Tempel zahlen nichts mehr.
warn-no-fleet = Ohne Schiff ist die Karte verschenkt.
warn-no-gain = Das erhöht deinen Ertrag noch nicht.
warn-no-post = Das Volk kann dort nicht bauen.

## Notes beside a question
note-supply = Als Nächstes zu kaufen: { $kinds }.
ships-on-sale = { $count }× { ship-name } zu { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(alle { $old } verfallen)
    }
note-no-purchase = Als Nächstes gibt es { a-ship }. { $why_not }
note-rescue = Beim Zwangskauf ({ ship-name } für { $price }) sinkt das Ansehen auf { $prestige }{ $issued ->
        [0] { "" }
        [one] , und ein neues Amt bringt { $amount }
       *[other] , und { $issued } neue Ämter bringen { $amount }
    }.
note-ruin = { $out ->
        [0] Wer bankrott ist, behält nur die Ämter, die ein König nicht verkaufen darf.
       *[other] Wer bankrott ist, hat 0 Punkte.
    }
note-threats = Wer mehr Ämter hält, darf dir nach dieser Runde die Krone nehmen: { $threats }.
threat = { $rival } in { $nation }
note-crown = Der König lenkt das Volk und zahlt notfalls dessen Schiff.
