## Titles and standings
title-draft = Poseidon · Sonderkarten
title-market = Poseidon · Ämterrunde { $round } von 5 · Phase { $phase }
title-nations = Poseidon · Völkerrunde { $round } von { $last } · Phase { $phase }
page-map = Karte
page-market = Markt
page-pays = Erträge
standings-worth = Spielstand · Vermögen ist Bargeld plus Ämter
standings-limit = Spielstand · höchstens { $limit } Ämter je Volk
player-line = { $seat }: Vermögen { $worth } · bar { $cash } · Ämter { $merchants }
player-figures = Vermögen { $worth }
player-bankrupt = bankrott
holding = { $count } { $nation }{ $king ->
        [0] { "" }
       *[other] { " " }👑
    }

## The market
cards-heading = Was die Karten bewirken
power-line = { $id }: { $power }
card-terms-heading = Sonderkarten
nations-heading = Völker
nation-line = { $nation } ({ $letter }) · Ansehen { $prestige } · würde zahlen { $pays } · Kasse { $treasury } · { $fleet } · Box { $pool } · Potentiale { $potentials }
no-fleet-yet = kein Schiff
unfounded-line = Noch nicht gegründet: { $nation }
status-done = fertig
status-acting = am Zug
status-next = als Nächstes
status-king = König
status-changed = eben geändert
supply-heading = Schiffe im Vorrat, oberstes zuerst
supply-item = { $count }× ⛵{ $ship } zu { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }({ $old }er verfallen)
    }
glance-heading = Auf einen Blick
own-line = Deine Ämter brächten { $income } je Runde, bei noch { $rounds } Völkerrunden.
doomed-line = { $ahead ->
        [0] Mit dem nächsten Schiff (⛵{ $ship }) verfällt
        [one] Noch 1 Schiff, dann verfällt mit ⛵{ $ship }
       *[other] Noch { $ahead } Schiffe, dann verfällt mit ⛵{ $ship }
    } die ganze Flotte von { $nation }.

## The rounds
next-end = Das Spiel endet mit dieser Runde.
next-heading = Danach
next-discard = oberstes Schiff (⛵{ $ship }) wird abgeworfen
next-nations = { $count ->
        [one] Völkerrunde { $first }
       *[other] Völkerrunden { $first }–{ $last }
    }
next-merchants = Ämterrunde { $round } ({ $seat } beginnt){ $discards ->
        [0] { "" }
       *[other] { " " }→ oberstes Schiff wird abgeworfen
    }
next-scoring = Spielende
payouts-heading = Erträge je Völkerrunde
payout-line = Runde { $round }: { $values } → { $shares }
payout-item = { $nation } { $value }
payouts-missing = Die ersten Runden dieser Partie wurden nicht aufgezeichnet.
payout-total = Insgesamt: { $shares }

## The map
reach-line = { $nation } ({ $letter }): Stationen in { $hex } · erkundet bei { $at }
posts-heading = Stationen und Erkundungsschiffe
range-line = { $steps ->
        [0] Die Flotte fährt beliebig weit ab { $hex }.
       *[other] Die Flotte fährt bis zu { $steps } Schritte ab { $hex }.
    }
range-none = Noch kein Schiff: Stationen zahlen erst, wenn eine Flotte sie anfährt.
voyage-heading = Fahrt
voyage-line = Letzte Fahrt, { $nation }: { $hex } · { $value } je Amt
best-line = Beste Fahrt, { $nation }: { $hex } · { $value } je Amt
places-heading = Orte · Wert und Kreise
unnamed-line = Weitere Felder: { $hex }
bars-heading = Schwarze Balken · keine Durchfahrt zwischen
nearby-heading = Rund um { $hex }
nearby-line = { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }: { $hex }
place-line = { $at } { $hex } { $value } { $circles }
temple-line = { $at } { $hex } 🏛 { $pays } (spätere Phasen { $later }){ $donation ->
        [0] { "" }
       *[other] { " " }nach Spende von { $donation }
    }
temple-closed-line = { $at } { $hex } 🏛 zahlt nichts
homes-heading = Noch zu gründen
home-line = { $nation } ({ $letter }): Heimat neben { $hex }

## The key
key-heading = Legende
key-market = Blaue Leiste: Ansehen · Zahlt: je Amt, wenn das Volk jetzt fahren würde
key-nation = Ansehen: Preis eines Amtes · Box: käufliche Ämter · Potentiale (Pot.): für Stationen oder neue Ämter · ⛵3: Schiff für 3 Schritte, ∞ endlos · 👑 König, sein Zeichen steht vor dem Volk
key-map = Zahl: Ertrag einer Station (golden: verdoppelt) · ○ frei · ⊗ gesperrt bis zu einer späteren Phase oder durch die gezeigte Karte · Buchstabe: Station eines Volkes, im Haus Heimat, im Segel Erkundungsschiff · schwarzer Balken: keine Durchfahrt · dunkles Feld: ferner Hafen, ab Phase 4
key-grid = F6: Reihe und Spalte. Die Reihen B, D, F usw. liegen ein halbes Feld weiter östlich, F6 grenzt also an E6, E7, F5, F7, G6 und G7.
key-temples = 🏛 Tempel: zahlt jeder Fahrt · 10 › 3: zahlt 3 nach Spende von 10 (kleine Buchstaben: die Spender)
key-temples-closed = 🏛 Tempel zahlen in Phase 4 nichts.
key-exploring = Goldener Rand: einen Schritt entfernt
key-voyage = Rotes Band: die Fahrt{ $takings ->
        [0] { "" }
       *[other] { " " }· rote Zahl: ihr Ertrag dort
    }
key-changed = Hellgrün: eben geändert
key-payouts = Die Zahl eines Volkes ist sein Ertrag je Amt; – heißt, dass es nicht gefahren ist.

## In the pictures
column-treasury = Kasse
column-fleet = Schiffe
column-potentials = Pot.
column-pays = Zahlt
column-pool = Box
column-merchants = Ämter
column-cash = Bargeld
column-worth = Vermögen
picture-scraps = { $old }er weg
payouts-round = Runde
payouts-each = Gezahlt je Amt
payouts-received = Erhalten
payouts-sum = Summe
alt-map = Eine Karte der Ägäis aus Sechsecken mit den Stationen und Erkundungsschiffen von: { $nation }.
alt-close = Die Karte rund um das Erkundungsschiff.
alt-voyage = Die Karte rund um die Fahrt, die als rotes Band gezeichnet ist.
alt-homes = Die Karte mit den Heimathäfen der Völker, die noch zu gründen sind: { $nation }.
alt-market = Ansehensleiste, Ämter, Kassen, Flotten und Schiffsvorrat. In Völkerreihenfolge: { $nation }.
alt-pays = Eine Tabelle, was jedes Volk je Völkerrunde gezahlt und jeder Spieler erhalten hat.
alt-leader = { $seat } liegt vorn.
