about = Gründe griechische Völker, investiere in sie und schicke ihre Flotten durch die Ägäis. Wer am reichsten ist, gewinnt.
credit = Poseidon ist von Helmut Ohley und Leonhard Orgler, erschienen bei Lookout Games (2010).
variant-as-printed = Der Gründer zahlt in die Volkskasse, das Ämterlimit gilt je Volk

## Card texts
card-name = { $id } { $name }
card-prices = { $card } · kostet { $price } · Einkommen { $income } je Phase.
power-gift = Eines deiner Völker erhält { $amount } aus der Bank.
power-post = Eines deiner Völker baut eine Station in { $hex }.
power-landing = Eines deiner Erkundungsschiffe fährt direkt nach { $hex }.
power-wind = Eine deiner Flotten fährt in dieser Runde { $amount } Schritte weiter.
power-double = Ein Feld mit deiner Station zählt von nun an doppelt.
card-closes = Solange die Karte gehalten wird, baut niemand in { $hex }, auch nicht, wer sie hält.
card-survives = Du behältst die Karte nach dem Einsatz.
ship-name = { $ship ->
        [other] { $ship }er-Schiff
       *[endless] Endlos-Schiff
    }
a-ship = { $ship ->
        [other] ein { $ship }er-Schiff
       *[endless] ein Endlos-Schiff
    }
ship-plural = { $ship }er

## Questions
ask-card = Welche Sonderkarte kaufst du?
ask-market = Du hast { $cash }. { $count ->
        [0] Du kannst nur { $last }.
       *[other] Willst du { $first } oder { $last }?
    }
may-found = ein Volk gründen
may-buy = kaufen
may-sell = verkaufen
may-pass = passen
may-end = den Zug beenden
ask-found = Welches Volk gründest du?
ask-prestige = Mit welchem Ansehen beginnt { $nation }? Das ist der Preis je Amt.
ask-issued = Wie viele Ämter gibt { $nation } zu { $prestige } aus? Aus den übrigen Potentialen können Stationen werden.
ask-bought = { $nation } gibt { $issued } zu { $prestige } aus. Wie viele kaufst du? Mindestens die Hälfte.
ask-buy = Ein Amt welches Volkes?
ask-sell = Ämter welches Volkes?
ask-count = Du hältst { $held } von { $nation }{ $needed ->
        [0] { "" }
       *[other] , und für das Schiff fehlen dir { $needed }
    }. Wie viele verkaufst du?
ask-crown = { $nation }: Du hältst mehr als König { $rival }. Nimmst du die Krone?
ask-use = { $card } jetzt einsetzen? { $power }
ask-allowance = Nimmst du aus jeder deiner Volkskassen bis zu { $amount } für dich?
ask-explore = { $moves ->
        [0] { $nation } hat keinen Schritt mehr. Noch etwas in { $hex }? Potentiale: { $potentials }.
       *[other] { $nation }: von { $hex } aus erkunden? Schritte übrig: { $moves }. Potentiale: { $potentials }.
    }
ask-trade = { $nation }: für die Ämter fahren{ $rise ->
        [0] { "" }
       *[other] { " " }und das Ansehen von { $before } auf { $after } heben
    } oder bleiben und die Kasse füllen?
ask-start = Wo beginnt deine eigene Route?
ask-via = Deine Route: { $hex } ({ $steps } von { $reach } Schritten). { $onward ->
        [0] Fahren oder verwerfen?
       *[other] Wohin weiter?
    }
ask-ships = { $first ->
        [end] { $nation } kann jetzt kein Schiff kaufen. Zug beenden?
        [offer] { $nation }: für das Schiff eines anderen Volkes bieten?
       *[other] { $nation }: mit { $treasury } in der Kasse ein Schiff kaufen?
    }
ask-first-ship = { $nation } braucht ein Schiff und hat { $treasury }. { $ways ->
        [1] Dafür gibt es nur einen Weg.
       *[other] Woher nimmt es eins?
    }
ask-trade-in = Welches Schiff gibst du zum halben Preis in Zahlung?
ask-seller = Welches Volk fragst du nach einem Schiff?
ask-ship = Welches Schiff von { $seller }?
ask-price = Welcher Preis für das { ship-name } von { $seller }? Neu kostet es { $new }, und { $nation } hat { $treasury }.
ask-bid = { $question } { $effect }.
ask-offered = { $seller }: { $nation } bietet { $price } für dein { ship-name }.
ask-countered = { $nation }: { $seller } will { $price } für sein { ship-name }. Einverstanden?
ask-withdraw = { $nation } hat { $price } für das { ship-name } von { $seller } geboten. Die Antwort von { $rival } steht aus.
ask-issue = { $nation }: Ämter ausgeben? Jedes verbraucht eines der { $potentials } Potentiale und bringt { $price } in die Kasse.
ask-raise = { $nation }: Für sein Schiff fehlen dir { $needed }. Welche Ämter verkaufst du?

## Choices
verb-card = Karte
verb-found = Gründen
verb-buy = Kaufen
verb-sell = Verkaufen
verb-pass = Passen
verb-keep = Behalten
verb-use = Einsetzen
verb-allowance = Entnahme
verb-all = Alles
verb-issue = Ausgeben
verb-settle = Siedeln
verb-go = Fahren
verb-via = Über
verb-route = Eigene Route
verb-ship = Schiff
verb-trade-in = In Zahlung geben
verb-offer = Für ein Schiff bieten
verb-counter = Preis nennen
verb-rescue = Zwangskauf
best = Beste
buy-card = { $card } kaufen
    .detail = für { $price }, zahlt { $income }
nation-to-found = { $nation }
    .detail = { $letter } auf der Karte · Heimatwert { $value } · { $potentials } Potentiale
prestige-choice = { $prestige }
    .detail = du zahlst ab { $cost } · Kasse ab { $treasury }
issue-choice = { $issued } Ämter
    .detail = Kasse { $grows ->
        [0] { $treasury }
       *[other] ab { $treasury }
    } · du zahlst ab { $cost }
found-whole = { $nation } zu { $prestige } gründen, { $bought } von { $issued }
    .detail = du zahlst { $cost } · Kasse { $treasury }
buy-merchant = { $nation } kaufen
    .detail = { $price } · { $ships ->
        [0] kein Schiff
       *[other] zahlt { $pays }
    }
nation-to-sell = { $nation }
    .detail = je { $price } · du hast { $held }
sell-whole = { $count } { $nation } verkaufen
    .detail = +{ $amount }{ $prestige ->
        [0] { "" }
       *[other] { " " }· fällt auf { $prestige }
    }
sell-forced = { $count } { $nation } verkaufen
    .detail = +{ $amount } · { $outcome }{ $prestige ->
        [0] { "" }
       *[other] { " " }· fällt auf { $prestige }
    }
sale-suffices = reicht
still-short = noch { $missing } fehlen
take-crown = Krone von { $nation } nehmen
leave-crown = Auf die Krone von { $nation } verzichten
decline-crown = Krone von { $nation } ablehnen
keep-card = { $card } behalten
    .detail = du erhältst { $income }
use-card = { $id } für { $target } einsetzen
    .detail = { $detail }
card-gain = dein Ertrag +{ $gain }
card-spent = Einkommen entfällt
take-allowance = { $amount } nehmen
    .detail = von { $nation }
no-allowance = Nichts nehmen
some-allowance = Nur von einigen
heading = { $arrow } { $hex }
go-to = Fahre { $way }
settle-at = Station { $way }
    .detail = Wert { $value }
settle-at-gain = { settle-at }
    .detail = Fahrt { $before } → { $after }
post-here = Station hier in { $hex }
    .detail = Wert { $value }
post-here-gain = { post-here }
    .detail = Fahrt { $before } → { $after }
donate-here = { $amount } in { $hex } spenden
    .detail = zahlt { $pays } in Phase 1–3
donate-here-gain = { donate-here }
    .detail = Fahrt { $before } → { $after } · { donate-here.detail }
home-here = Neue Heimat in { $hex }
    .detail = einmalig
home-here-gain = { home-here }
    .detail = Fahrt { $before } → { $after } · { home-here.detail }
stop-exploring = Fertig erkundet
sail = Fahren
    .detail = { $value } je Amt · du erhältst { $share }
sail-best-found = Fahren
    .detail = beste gefundene: { $value } je Amt · du erhältst { $share }
stay = Bleiben
    .detail = Kasse { $before } → { $after }
start-from = Eigene Route ab { $hex }
via = { $way }
    .detail = +{ $gain }
drop-route = Route verwerfen
buy-ship = { $ship ->
        [other] { ship-plural }
       *[endless] { ship-name }
    } für { $price } kaufen
    .detail = { $detail }
trade-in = { ship-name } gegen ∞ eintauschen
    .detail = kostet { $price } · { $detail }
rescue = Zwangskauf
    .detail = { $outcome }
you-pay = du zahlst { $amount }
ruin = dir fehlen { $missing }
pays-change = Fahrt { $before } → { $after }
no-voyage-left = keine Fahrt mehr
nation-change = { $nation }: { $change }
both-change = { $gain } · { $loss }
ship-choice = Das { ship-name } von { $seller }
    .detail = { $detail }
seller-choice = { $seller }
    .detail = Schiffe { $ship } · { $rival }
offer-whole = { $own ->
        [0] { $price } für das { ship-name } bieten
       *[other] { ship-name } für { $price } kaufen
    }
    .detail = { $detail }
counter-whole = { $price } verlangen
accept = Annehmen
    .detail = { $detail }
refuse = Ablehnen
withdraw = Angebot zurückziehen
issue-whole = { $count ->
        [0] Keine für { $nation } ausgeben
       *[other] { $count } für { $nation } ausgeben
    }
    .detail = { $count ->
        [0] { "" }
       *[other] Kasse +{ $amount }
    }

## Refusals
holding-limit = Du darfst höchstens { $limit } Ämter halten; { $count } weitere wären zu viel.
too-dear = { $count } zu { $price } kosten { $cost }; du hast { $cash }.
already-founded = { $nation } ist schon gegründet.
one-purchase = Ein Zug hat einen Kauf, und Gründen zählt als solcher.
odd-issue = Ein neues Volk gibt eine ungerade Zahl Ämter aus, von 5 bis zu seinen { $most } Potentialen.
half-at-least = Wer gründet, kauft mindestens die Hälfte, aufgerundet.
pass-or-end = Du hast in diesem Zug gehandelt; nutze „end“.
end-or-pass = Ein Zug ohne Kauf oder Verkauf ist ein „pass“.
pool-empty = Kein Amt von { $nation } liegt in der Ämterbox.
just-founded = Du hast { $nation } in dieser Runde gegründet und darfst es weder kaufen noch verkaufen.
just-sold = Du hast { $nation } in dieser Runde verkauft und darfst es nicht kaufen.
not-founded = Nur ein gegründetes Volk hat Ämter zu kaufen.
none-held = Verkaufen kannst du nur Ämter, die du hältst.
sell-most = Du kannst höchstens { $most } davon verkaufen.
king-keeps = Als König von { $nation } musst du 3 Ämter behalten.
card-needs-nation = Eine Karte kannst du nur für ein eigenes Volk einsetzen.
card-idle = Die Karte könnte in dieser Runde nichts für deine Völker bewirken.
west-closed = { $hex } ist zu zweit gesperrt.
far-port-closed = { $hex } öffnet in Phase 4.
no-circles = { $hex } hat keinen Kreis zum Bauen.
one-post-each = { $nation } hat in { $hex } schon eine Station.
hex-full = { $hex } fasst in Phase { $phase } nur { $most } und ist voll.
hex-closed = { $hex } ist gesperrt, solange { $card } gehalten wird.
no-potentials = { $nation } hat kein Potential mehr für eine Station.
one-new-home = Ein Volk gründet nur einmal eine neue Heimat.
no-far-home = Ein ferner Hafen kann keine neue Heimat sein.
no-donation-wanted = { $hex } verlangt von dir keine Spende.
temples-closed = In Phase { $phase } zahlen Tempel nichts und nehmen keine Spende an.
treasury-short = Das kostet { $price }; in der Kasse sind { $treasury }.
no-moves-left = Das Erkundungsschiff hat seine { $phase } Schritte verbraucht.
neighbours-only = Ein Schiff fährt auf ein Nachbarfeld und nie über einen schwarzen Balken.
start-at-home = Eine Fahrt beginnt in { $hex }.
voyage-ends-far = In { $hex } endet eine Fahrt.
needs-endless = Nur eine Flotte mit Endlos-Schiff erreicht { $hex }.
out-of-range = Die Flotte fährt höchstens { $reach } Schritte.
no-such-hex = „{ { $word } }“ ist kein Feld. Nutze „sail best“ oder nenne jedes Feld der Route.
fleet-full = Ein Volk hat höchstens { $limit } Schiffe.
supply-empty = Im Vorrat ist kein Schiff mehr.
trade-in-rule = Ein eigenes Schiff kannst du nur für ein Endlos-Schiff in Zahlung geben.
no-trades-yet = Völker handeln ab Phase 2 mit Schiffen.
asked-already = Du hast { $seller } in diesem Zug schon gefragt.
no-seller = Es muss ein anderes Volk sein, das ein Schiff hat.
no-rescue = Einen Zwangskauf gibt es nur für ein Volk ohne Schiff und mit zu wenig Geld.
needs-a-ship = { $nation } muss seinen Zug mit einem Schiff beenden.

## Events
draft-began = Alle haben { $cash }. Zuerst werden die Sonderkarten verkauft.
card-bought = { $seat } kauft { $card } für { $price }.
merchant-round-began = 🏛 Ämterrunde { $round }.
founded = { $seat } gründet { $nation } zu { $prestige } und kauft { $bought } der { $issued } Ämter.
bought = { $seat } kauft ein Amt von { $nation } für { $price }.
sold = { $seat } verkauft { $count } von { $nation } für { $amount }.
turn-ended = { $seat } beendet den Zug.
prestige-fell = { $nation } fällt auf { $prestige }.
crowned = { $seat } übernimmt von { $rival } die Krone von { $nation }.
crown-left = { $seat } verzichtet auf die Krone von { $nation }.
ship-discarded = Das oberste { ship-name } verlässt den Vorrat.
nation-round-began = ⛵ Völkerrunde { $round }.
card-kept = { $seat } behält { $card }.
card-used = { $seat } setzt { $card } ein.
income-paid = { $seat } erhält { $amount } aus Karten.
gifted = { $nation } erhält { $amount }.
wind-rose = Die Flotte von { $nation } fährt diese Runde { $amount } Schritte weiter.
doubled = { $hex } zählt von nun an doppelt.
chose-allowance = 🔎 { $count ->
        [0] Du nimmst nichts.
       *[other] Du nimmst aus der Kasse von { $nation }.
    }
allowance-taken = { $seat } nimmt { $amount } von { $nation }.
explored = { $nation } erkundet { $hex }.
post-built = { $nation } baut eine Station in { $hex }.
home-built = { $nation } gründet seine neue Heimat in { $hex }.
donated = { $nation } spendet { $amount } in { $hex }.
exploring-ended = { $nation } geht vor Anker.
route-plotted = { $nation } plant den Kurs über { $hex }.
route-dropped = { $nation } verwirft den Kurs.
sailed = { $nation } fährt über { $hex }: { $value } je Amt, Ansehen { $prestige }.
stayed = { $nation } bleibt im Hafen: Kasse +{ $amount }.
no-fleet = { $nation } hat kein Schiff und nimmt nichts ein.
ship-bought = { $nation } kauft { a-ship } für { $price }.
traded-in = { $nation } gibt { a-ship } für { $amount } in Zahlung.
phase-began = 🔱 Phase { $phase } beginnt, alle { ship-name }e verfallen.
ships-scrapped = Das trifft { $nation }.
left-shipless = Danach ohne Schiff: { $nation }.
chose-issue = 🔎 { $nation } wird { $count } ausgeben.
issued = { $nation } gibt { $count ->
        [one] ein Amt
       *[other] { $count } Ämter
    } aus: Kasse +{ $amount }.
ship-offered = { $nation } bietet { $seller } { $price } für { a-ship }.
countered = { $seller } verlangt dafür { $price }.
offer-refused = { $seat } lehnt das Angebot ab.
offer-withdrawn = { $nation } zieht sein Angebot zurück.
ship-sold = { $nation } kauft { a-ship } von { $seller } für { $price }.
rescue-began = { $nation } muss { a-ship } für { $price } kaufen und kann nicht zahlen.
king-paid = { $seat } zahlt { $amount } in die Kasse von { $nation }.
went-bankrupt = { $seat } kann das Schiff für { $nation } nicht bezahlen und ist bankrott. Das Spiel endet mit dieser Runde.
nation-done = { $nation } beendet seinen Zug.
game-ended = Das Spiel endet nach Völkerrunde { $round }.
why-draft = die letzte Karte
why-market = kein Handel möglich
why-cards = die Karte nützt gerade nichts
why-explore = nichts mehr zu erkunden
why-raise = der einzig mögliche Verkauf

## Standing orders
orders-pass = Ämterrunde { $round } passen
orders-buy = Weiter kaufen
ask-pass-how = Soll dich ein Verkauf in deinen Völkern oder Gefahr für deine Krone zurückrufen?
ask-up-to = Du hältst { $held } von { $nation }. Jeden Zug eins kaufen, bis zu wie vielen?
ask-then = Und wenn du sie hast?
up-to = Bis { $count }
    .detail = { $cost } zum jetzigen Preis
way-watch = Passen, aber ruf mich zurück
way-sit = Passen, was auch geschieht
way-buy-pass = Bis { $count } kaufen, dann passen
way-buy-ask = Bis { $count } kaufen, dann fragen
order-watch = Ämterrunde { $round } passen, bis etwas Wichtiges geschieht
order-sit = Ämterrunde { $round } passen, was auch geschieht
order-buy-pass = Runde { $round }: { $nation } bis { $count } kaufen, dann passen
order-buy-ask = Runde { $round }: { $nation } bis { $count } kaufen, dann fragen
order-always = Entnahme immer nehmen
order-never = Entnahme nie nehmen
order-keep = { $card } immer behalten
order-stopped-bought = Erledigt: Du hältst { $count } von { $nation }.
order-stopped-pool = Beendet: Kein Amt von { $nation } liegt mehr in der Box.
order-stopped-cash = Beendet: { $nation } kostet { $price }, du hast { $cash }.
order-stopped-barred = Beendet: Du hast { $nation } in dieser Runde gegründet oder verkauft.
order-stopped-limit = Beendet: Ein weiteres Amt von { $nation } läge über dem Limit.
order-stopped-sale = Beendet: { $rival } hat { $nation } verkauft, das du hältst.
order-stopped-crown = Beendet: { $rival } bedroht deine Krone in { $nation }.
gone-pass = Diese Ämterrunde ist vorbei oder wird nicht mehr gespielt.
gone-buy = Dieser Auftrag geht jetzt nicht: Die Runde ist vorbei, oder du kannst diese Ämter nicht kaufen.
gone-p = Nach dieser Karte wirst du nicht mehr gefragt.
gone-allowance = Nach der Entnahme wirst du nicht mehr gefragt.

## Learning
about-nation = { $nation } ({ $letter }): Heimat ist { $named ->
        [0] { $hex }
       *[other] { $hex } ({ $at })
    }, mit { $potentials } Potentialen.{ $west ->
        [0] { "" }
       *[other] { " " }Zu zweit spielt es nicht mit.
    }
about-ship = Es kostet { $price }. Es gibt { $count }, zu zweit { $two }.
track-title = Ansehensleiste
long-names-title = Lange Namen in Reihe { $row }
proof-west = W: zu zweit gesperrt · dunkel: ferner Hafen
proof-temple = Gold: Spende eines Tempels, darunter Erträge
proof-unread = Pink: ein Fehler · ?: unlesbar oder fehlt
tip-goal = Ämter sind Anteile an Völkern. Es gewinnt, wer an Bargeld und Ämtern am meisten hat; Volkskassen zählen nicht.
tip-cards = Eine Karte zahlt dir jede Völkerrunde etwas, solange du sie hältst. Wer ihre Wirkung nutzt, gibt sie meist ab.
tip-merchants = Jedes deiner Ämter verdient, wenn sein Volk fährt. Wer ein Volk gründet, wird sein König.
tip-founding = Die Bank zahlt jedes ausgegebene Amt in die Kasse. Sie sollte für mehrere Schiffe reichen.
tip-nations = Die Entnahme gehört dir, aber die Kasse braucht ihr Geld für Schiffe.
tip-exploring = Eine Station ist gratis, verbraucht aber ein Potential. Sie bringt den Wert ihres Feldes auf jeder Fahrt, die sie erreicht.
tip-voyages = Fahren zahlt jedes Amt aus und hebt das Ansehen. Bleiben füllt nur die Kasse.
tip-ships = Die Zahlen der Schiffe ergeben die Reichweite. Alte Schiffe verfallen durch neuere. Ein Volk muss seinen Zug mit einem Schiff beenden, notfalls auf Kosten seines Königs.
tip-phases = In einer neuen Phase darfst du Potentiale zu Ämtern machen. Das füllt die Kasse, lässt aber weniger für Stationen.
verb-drop = Verwerfen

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
key-grid = F6: Reihe und Spalte. F6 grenzt an { $touching }.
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

## What a hint compares beside the fortune
measure-income = Deine Auszahlungen je Runde
measure-treasuries = Deine Volkskassen
measure-merchants = Ämter
measure-ships = Schiffe
measure-posts = Stationen
measure-potentials = Potentiale

## A turn in one line
told-nation = { $nation } { $deeds }.
told-seat = { $seat } { $deeds }.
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
cause-prestige = Wertzuwachs der Ämter
cause-cards = Reingewinn aus Karten
cause-allowance = Entnahmen
cause-rescues = Zwangskäufe
cause-bankruptcy = Bankrott
decided-tie = Gleiche Vermögen teilen sich den Sieg.
decided-bankruptcy = Der Bankrott von { $seats } hat das Spiel nach Völkerrunde { $round } beendet.
decided-lead = { $seat } liegt { $lead } vor { $rival }. Der größte Vorsprung: { $cause } (+{ $gap }).

## Mistakes in a pack
mistake-noun-hex = das Feld
mistake-noun-home = der Heimathafen
mistake-noun-homes = Heimathäfen der Völker
mistake-noun-letters = Buchstaben der Völker
mistake-card-ids = die Karten müssen die IDs p0 bis p5 haben, in dieser Reihenfolge
mistake-track-order = jeder Wert der Leiste muss höher sein als der vorige
mistake-not-neighbours = „{ $first }“ und „{ $second }“ sind keine Nachbarfelder
mistake-unfit-home = der Heimathafen braucht einen Kreis und darf kein ferner Hafen sein
mistake-many-temples = erlaubt sind höchstens { $limit } Tempel, nicht { $count }
mistake-unfit-temple = ein Tempel darf keine Kreise haben und kein ferner Hafen sein
mistake-no-nations = für { $players } Spieler bleibt kein Volk übrig
mistake-cut-off = { $players ->
    [2] im Spiel zu zweit ist das Feld „{ $at }“ nicht erreichbar
   *[other] das Feld „{ $at }“ ist nicht erreichbar
}
form-no-hex = { $given } ist kein Feld: Es besteht aus einer Reihe von a bis t und einer Spalte von 1 bis 20
form-no-letter = { $given } ist kein einzelner Buchstabe von A bis Z
form-no-colour = { $given } ist keine Farbe: Schreibe einen englischen Namen wie „teal“ oder einen Code wie „#1f5fbf“
form-no-range = die Reichweite eines Schiffs ist 2 bis 7 oder „endless“, nicht { $given }
