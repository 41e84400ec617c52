## The sheet
title-draft = Poseidon · Sonderkarten
title-market = Poseidon · Ämterrunde { $round } von 5 · Phase { $phase }
title-nations = Poseidon · Völkerrunde { $round } von { $last } · Phase { $phase }
page-map = Karte
page-market = Markt
standings-limit = Spielstand · höchstens { $limit } Ämter
player-line = { $seat }: Vermögen { $worth } · bar { $cash }{ $count ->
        [0] { "" }
       *[other] { " " }· { $things }
    }
holding = { $count } { $nation }{ $king ->
        [0] { "" }
       *[other] { " " }👑
    }
cards-heading = Zu verkaufen
nations-heading = Völker
nation-line = { $nation } ({ $letter }) { $prestige } · Kasse { $treasury } · Schiffe { $ship } · Box { $pool } · Potentiale { $potentials }{ $earned ->
        [0] { "" }
       *[other] { " " }· zuletzt { $earned }
    }
unfounded-line = Noch nicht gegründet: { $nation }
supply-heading = Schiffe im Vorrat, oberstes zuerst
supply-line = { $items }
supply-item = { { $count } }× { { $ship } }er zu { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }({ { $old } }er verfallen)
    }
reach-line = { $nation }: Stationen in { $hex } · erkundet { $ship }
voyage-line = Letzte Fahrt, { $nation }: { $hex } · { $value }
best-line = Beste Fahrt, { $nation }: { $hex } · { $value }
places-heading = Orte · Wert und Kreise
nearby-heading = In der Nähe · Wert und Kreise
nearby-line = { $place } · { $steps ->
        [0] hier
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
place-line = { $at } { $hex } { $value } { $circles }
temple-line = { $at } { $hex } 🏛 { $pays }{ $donation ->
        [0] { "" }
       *[other] { " " }nach Spende von { $donation }
    }
column-treasury = Kasse
column-fleet = Flotte
column-potentials = Pot.
column-earned = Zahlte
column-pool = Box
column-cash = Bargeld
column-worth = Vermögen
picture-scraps = { { $old } }er weg
alt-map = Eine Karte der Ägäis aus Sechsecken mit den Stationen und Erkundungsschiffen von: { $nation }. { $seat } liegt vorn.
alt-market = Ansehensleiste, Ämter, Kassen, Flotten und Schiffsvorrat. In Völkerreihenfolge: { $nation }. { $seat } liegt vorn.
