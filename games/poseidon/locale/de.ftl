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
about-nation = Heimat ist { $hex } ({ $at }, Wert { $value }), mit { $potentials } Potentialen.{ $west ->
        [0] { "" }
       *[other] { " " }Zu zweit spielt es nicht mit.
    }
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
