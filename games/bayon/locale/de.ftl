about = Heuere Forscher an, erkunde alte Fundstellen und grabe sie aus. Wer zuerst reich ist, gewinnt.
credit = Bayon ist von Wolfgang Werner, erschienen bei Adlung Spiele (2002).
variant-keep-last = Dein einziger Forscher bleibt nach einer Expedition

## Things
explorer-card = { $explorer } { $skills }
site-card = { $site } (braucht { $needs }, Wert { $value })
site-worth = { $site } { $value }
gold-name = Gold
deck-name = Stapel
camp-name = Camp
sign-word = ZOLL
skill-maps = Karten
skill-digging = Graben
skill-research = Forschung

## Questions
ask-turn = Gold nehmen, oder anheuern und Forscher losschicken?
ask-go-on = Noch etwas in diesem Zug?
ask-hire = Wen heuerst du an? Die Werte sind Karten/Graben/Forschung.
ask-scout = Wo siehst du heimlich nach?
ask-customs = Welchen Kontinent soll das Zollschild sperren?
ask-who-goes = Wer reist? Das ist seine Aktion für diesen Zug.
ask-expedition = Wo gräbst du? Ob es gelingt oder nicht: Danach geht ein Forscher.
ask-payment = Wie bezahlst du { $price } für { $continent }? Auf Fundstellen gibt es kein Wechselgeld.
ask-team = Wer gräbt { $find } aus?
ask-release = Die Expedition ist vorbei: Welcher Forscher geht?
ask-overflow = Du darfst { $limit } Forscher behalten: Welcher geht?

## Choices
take-gold = { $amount } Gold nehmen
hire = Anheuern
hire-camp = { $card } anheuern
    .detail = { $fee } Gold
hire-deck = Vom Stapel anheuern
    .detail = verdeckt · { $fee } Gold
hire-rival = { $card } abwerben
    .detail = { $fee } Gold an { $rival }
dismiss = Entlassen
dismiss-card = { $card } entlassen
scout = Erkunden
scout-with = { $continent } erkunden mit { $card }
customs = Zoll
customs-with = { $continent } sperren mit { $card }
expedition = Expedition
continent-top = { $continent }
    .detail = { $top }
continent-price = { $continent }
    .detail = { $price } Gold · { $top }
top-known = oben: { $needs }, Wert { $value }
top-unknown = oben: unbekannt
pay-gold = In { $continent } graben
    .detail = { $gold } Gold · { $top }
pay-sites = In { $continent } graben
    .detail = zahle { $site } ({ $worth }) · { $top }
pay-both = In { $continent } graben
    .detail = zahle { $site } ({ $worth }) und { $gold } Gold · { $top }
team = Team
send-team = { $explorer } schicken
    .detail = { $skills }

## Refusals
gold-first-only = Gold ist ein ganzer Zug, und diesen hast du schon begonnen.
hired-already = Du darfst nur einmal pro Zug anheuern.
hire-too-dear = Das Anheuern kostet { $fee } Gold; du hast { $gold }.
hire-whom = Anheuern kannst du aus dem Camp, vom Stapel oder bei Mitspielern.
deck-empty = Der Forscherstapel ist leer.
only-explorer = Das ist der einzige Forscher von { $rival }; er lässt sich nicht abwerben.
own-explorers-only = Es muss einer deiner eigenen Forscher sein.
nobody-ready = Alle deine Forscher haben in diesem Zug schon gehandelt.
no-explorers = Dafür brauchst du einen Forscher: Heuere erst einen an.
has-acted = { $explorer } hat in diesem Zug schon gehandelt.
sign-blocks = Das Zollschild sperrt { $continent }.
sign-there = Das Schild steht schon auf { $continent }.
stack-empty = In { $continent } gibt es keine Fundstellen mehr.
all-seen = Du hast in diesem Zug schon alle Fundstellen in { $continent } gesehen.
too-dear = { $continent } kostet { $price } Gold; du hast { $gold }.
payment-rule = Zahle { $price } mit „gold“, oder nenne nur eigene Fundstellen, keine mehr als nötig; dein Gold ({ $gold }) füllt auf.
team-rule = Das Team besteht aus Forschern, die noch nicht gehandelt haben, und muss alle Werte von { $find } erreichen.
weak-hire = { $explorer } kam in diesem Zug und ist schwächer als alle anderen; also muss jemand anderes gehen.

## Events
dealt = { $seat } beginnt mit { $card } und { $gold } Gold.
took-gold = { $seat } nimmt { $amount } Gold.
hired = { $seat } heuert { $card } für { $fee } Gold an.
poached = { $seat } zahlt { $rival } { $fee } Gold für { $card }.
camp-refilled = { $card } kommt ins Camp.
dismissed = { $seat } entlässt { $card }.
scouted = { $seat } lässt { $explorer } { $continent } erkunden.
saw = 🔎 Nur du siehst { $depth ->
        [1] die oberste Fundstelle
       *[other] Fundstelle { $depth } von oben
    }: { $find }.
sign-moved = { $seat } lässt { $explorer } das Zollschild nach { $continent } bringen.
set-out = { $seat } bricht nach { $continent } auf und zahlt { $count ->
        [0] { $gold } Gold
       *[other] mit { $site }
    }{ $count ->
        [0] .
       *[other] { $gold ->
        [0] .
       *[other] { " " }und { $gold } Gold.
    }
    }
uncovered = Die Fundstelle ist { $find }.
succeeded = { $seat } birgt { $site } (Wert { $value }) mit { $explorer }.
failed = Die Expedition scheitert: { $seat } kommt nur auf { $skills }.
sign-followed = Das Zollschild wandert nach { $continent }.
turn-ended = { $seat } beendet den Zug.
target-reached = { $seat } erreicht { $total }.
time-ran-out = { $rounds } Runden sind um: Die höchste Summe gewinnt.
why-one-team = Nur ein Team ist stark genug
why-one-leaver = Nur ein Forscher kann gehen

## The sheet
sheet-title = Bayon · Runde { $round }
standings-to = Spielstand · Ziel { $target }
player-line = { $seat }: { $total } gesamt · { $gold } Gold{ $count ->
        [0] { "" }
       *[other] , { $held }
    }
crew-line = ↳ { $count ->
        [0] Keine Forscher
        [one] { $crew }
       *[other] { $crew } · zusammen { $skills }
    }
crew-ready = { $card }
crew-acted = { $card } ✓
stacks-heading = Fundstellen · Karten/Graben/Forschung
stack-line = { $continent } · { $price } Gold · noch { $count }
sign-here = ⛔ Zoll
known-site = ↳ { $depth ->
        [1] oben
       *[other] Nr. { $depth }
    }: { $find }
camp-line = { $card } · { $deck } im Stapel
deck-bottom = Zuunterst im Stapel: { $explorer }
alt-total = { $seat } hat { $total }
alt-board = Bayon in Runde { $round }: fünf Stapel Fundstellen, das Zollschild steht auf { $continent }. Im Camp: { $card }. { $totals }.

## The computer's reasons
because-small-team = Mit dem kleinsten Team bleiben die anderen frei.
because-least-needed = Die übrigen Forscher haben so die besten Aussichten.
because-it-wins = Damit ist das Ziel erreicht.
because-stronger-crew = Deine Forscher sind für jede gute Fundstelle zu schwach.
because-saving = So sparst du auf eine Expedition nach { $continent }.
because-nothing-better = Gerade lohnt keine Expedition.
because-done = Mehr bringt dieser Zug nicht.
because-crew-for = So entsteht ein Team für { $continent }.
because-unblock = Das öffnet { $continent }, deine beste Aussicht.
because-odds = Nach allem, was du gesehen hast, gelingt das in { $percent } von 100 Fällen.
because-look-first = Ein Blick jetzt erspart später eine gescheiterte Expedition.

## Standing orders
orders-gold = Weiter Gold nehmen
ask-gold-until = Jeden Zug Gold nehmen, bis du wie viel hast?
order-gold = Gold nehmen, bis ich { $amount } habe
order-stopped-poached = Dein Auftrag, Gold zu nehmen, ist beendet: { $seat } hat dir { $explorer } abgeworben.

## Learning
about-explorer = Forscher { $number }: { $card } (Karten/Graben/Forschung).
about-site = In { $continent }: { $find }.
tip-goal = Grabe Fundstellen aus, bis Gold und Fundstellen zusammen das Ziel erreichen.
tip-turn = Gold nehmen ist ein ganzer Zug. Sonst darfst du einmal anheuern, und jeder Forscher darf einmal handeln.
tip-hire = Ein Team zählt seine Werte zusammen; heuere also an, was dir fehlt. Wer neu ist, darf sofort handeln.
tip-scout = Erkunden kostet nichts und zeigt nur dir, was eine Fundstelle verlangt. Deine Ansicht merkt es sich.
tip-expedition = Erst zahlst du, dann wird die oberste Fundstelle gezeigt. Du bekommst sie, wenn deine freien Forscher alle drei Werte erreichen.
tip-customs = Wo das Schild steht, kann niemand erkunden oder graben, auch du nicht.
