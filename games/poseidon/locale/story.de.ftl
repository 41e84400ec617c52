## A turn in one line
told-nation = { $nation } { $deeds }.
told-seat = { $seat } { $deeds }.
told-and = { $first } und { $last }
deed-explored = erkundet { $hex }
deed-post-built = baut { $count ->
        [one] eine Station
       *[other] Stationen
    } in { $hex }
deed-home-built = macht { $hex } zur neuen Heimat
deed-donated = spendet { $amount } in { $hex }
deed-sailed = zahlt { $value } je Amt (Ansehen { $prestige })
deed-stayed = bleibt im Hafen (Kasse +{ $amount })
deed-no-fleet = nimmt ohne Schiff nichts ein
deed-traded-in = gibt { a-ship } in Zahlung
deed-ship-bought = kauft { $count ->
        [one] { a-ship } für { $price }
       *[other] { $count }× { ship-name } zu je { $price }
    }
deed-ship-sold = kauft { a-ship } von { $seller } für { $price }
deed-founded = gründet { $nation } zu { $prestige } mit { $bought } eigenen von { $issued } Ämtern
deed-bought = kauft 1 { $nation } für { $price }
deed-sold = verkauft { $count } { $nation } für { $amount }
deed-prestige-fell = drückt es auf { $prestige }

## What all do at once
told-incomes = Karten zahlen: { $incomes }{ $count ->
        [0] { "" }
       *[other] { " " }(gerade ohne Nutzen: { $card })
    }.
told-idle-cards = Gerade ohne Nutzen: { $card }.
told-share = { $seat } +{ $amount }
told-allowances = Entnahme: { $taken }.
told-allowance = { $seat } +{ $amount } ({ $nation })
told-issues = Neue Ämter: { $issued }.
told-issue = { $count } { $nation } (Kasse +{ $amount })

## The catch-up
news-earned = { $count ->
        [one] Du hast { $sources } erhalten.
       *[other] Du hast { $amount } verdient: { $sources }.
    }
news-gained = Durch Fahrten stieg der Wert deiner Ämter um { $amount }.
news-source = { $amount } { $source }
news-nation = von { $nation }
news-cards = aus Karten
news-allowance = als Entnahme
news-lost = Rückschläge: { $losses }.
news-crown = { $rival } nahm dir die Krone von { $nation }
news-scrapped = { $nation } verlor seine { ship-plural }{ $left ->
        [0] { " " }und hat kein Schiff
       *[other] { "" }
    }
news-rescue = du zahltest { $amount } für ein Schiff von { $nation }
news-bankrupt = du bist bankrott
news-fell = { $nation } fiel auf { $prestige }
news-holds = Du hast { $cash } in bar{ $count ->
        [0] { "" }
       *[other] { " " }und { $held }
    }: Vermögen { $worth }.
news-holding = { $count } { $nation }{ $king ->
        [0] { "" }
       *[other] { " " }👑
    }

## Where a fortune came from
cause-start = Startgeld
cause-payouts = Auszahlungen von { $nation }
cause-all-payouts = Auszahlungen
cause-prestige = Gewinn durch Ansehen
cause-cards = Karten, abzüglich Kaufpreis
cause-allowance = Entnahmen
cause-rescues = Zwangskäufe
cause-bankruptcy = Bankrott
decided-tie = Gleiche Vermögen teilen sich den Sieg.
decided-bankruptcy = Der Bankrott von { $seats } hat das Spiel nach Völkerrunde { $round } beendet.
decided-lead = { $seat } liegt { $lead } vor { $rival }. Der größte Vorsprung: { $cause } (+{ $gap }).
