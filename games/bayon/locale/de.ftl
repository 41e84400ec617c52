about = Heuere Forscher an, erkunde alte Fundstellen und grabe sie aus. Wer zuerst reich ist, gewinnt.
credit = Bayon ist von Wolfgang Werner, erschienen bei Adlung Spiele (2002).
variant-keep-last = Dein einziger Forscher bleibt nach einer Expedition

## Things
explorer-card = { $explorer } { $skills }
site-card = { $site } (braucht { $needs }, Wert { $value })
site-worth = { $site } ({ $value })
gold-amount = { $amount } Gold
gold-name = Gold
deck-name = Stapel
camp-name = Camp
sign-word = ZOLL
legend-maps = Karten
legend-digging = Graben
legend-research = Forschung
legend-gold = Gold
legend-worth = Wert
legend-acted = War dran
legend-unseen = Verdeckt
legend-seen = Gesehen
legend-changed = Geändert

## Questions
ask-turn = Gold nehmen, oder anheuern und Forscher losschicken?
ask-gold-or-hire = Gold nehmen oder einen Forscher anheuern?
ask-gold-or-send = Gold nehmen oder Forscher losschicken?
ask-gold-only = Du hast keinen Forscher und kannst keinen bezahlen. Gold nehmen?
ask-hire-or-end = Noch anheuern oder den Zug beenden?
ask-end-only = Mehr geht nicht: Beende deinen Zug.
ask-go-on = Noch etwas in diesem Zug?
ask-hire = Wen heuerst du an?
ask-scout = Wo sieht ein Forscher heimlich nach?
forgoes-gold = Du verzichtest damit in diesem Zug auf { $amount } Gold.
ask-customs = Wohin bringt ein Forscher das Zollschild? Das öffnet { $continent }.
ask-who-goes = Wer reist? Dieser Forscher kann in diesem Zug nicht mehr graben.
ask-expedition = Wo gräbst du? Du musst alle drei Werte erreichen.
after-digging = Danach sperrt der Zoll den Kontinent. Scheiterst du, endet dein Zug.
ask-payment = { $sites ->
        [0] Für { $price } Gold in { $continent } graben?
       *[other] Wie bezahlst du { $price } für { $continent }? Auf Fundstellen gibt es kein Wechselgeld.
    }
ask-team = Wer gräbt { $find } aus?
ask-release = { $site } gehört dir. Welcher Forscher verlässt dich dafür?
ask-release-failed = Dein Team war zu schwach für { $site }. Welcher Forscher geht? Danach endet dein Zug.
crew-full = Du darfst nur { $limit } behalten; einer muss dann gehen.
ask-overflow = Du darfst { $limit } Forscher behalten: Welcher geht?

## Choices
take-gold = { $amount } Gold nehmen
pass-turn = Zug beenden
    .detail = ohne Gold zu nehmen
hire = Anheuern
hire-camp = { $card } anheuern
    .detail = { $fee } Gold
hire-rival = { $card } holen
    .detail = { $fee } Gold an { $rival }
hire-deck-known = { $card } vom Stapel anheuern
    .detail = { $fee } Gold
hire-deck = Vom Stapel anheuern
    .detail = { $fee } Gold
dismiss = Entlassen
dismiss-card = { $card } entlassen
    .detail = Rest { $skills }
scout = Erkunden
scout-with = { $explorer } erkundet { $continent }
    .detail = { $detail }
customs = Zoll
customs-with = { $explorer } sperrt { $continent }
    .detail = { $detail }
rest-ready = Rest { $skills }
expedition = Expedition
continent-top = { $continent }
    .detail = { $top }
continent-price = { $continent }
    .detail = { $price } Gold, { $top }
sight-known = bekannt
sight-deeper = Fund Nr. { $depth }
chance-sure = gelingt sicher
chance-some = Chance { $beaten } von { $count }
chance-none = keine Chance
sites-worth = Wert { $amount }
leaver-open = 1 Forscher geht
leaver-known = { $explorer } geht
pay-gold = In { $continent } graben
    .detail = { $terms }
pay-sites = { $site } für { $continent } geben
    .detail = { $terms }
team = Team
send-team = Mit { $explorer }
    .detail = { $rest }

## Warnings
warn-will-fail = Du scheiterst sicher{ $amount ->
        [0] .
       *[other] { " " }und zahlst { $amount } zu viel.
    }
warn-overpay = Du zahlst { $amount } zu viel.
warn-no-crew = Du hast danach keinen Forscher mehr.
warn-out-of-reach = Du schaffst { $site } danach mit deinem Team nicht mehr.
warn-no-dig = Du kannst { $site } dann in diesem Zug nicht mehr bergen.
warn-has-acted = Du kannst { $explorer } in diesem Zug nicht noch einmal einsetzen.
warn-you-win = Du gewinnst.
warn-rival-wins = Du lässt { $rival } gewinnen.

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
round-began = Runde { $round }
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
why-one-team = nur ein Team ist stark genug
why-one-leaver = nur ein Forscher kann gehen

## The story
turn-told = { $seat } { $deeds }.
turn-and-seen = { $line } 🔎 Nur du hast { $seen } gesehen.
round-opens = Runde { $round }: { $line }
deed-took-gold = nimmt { $amount } Gold
deed-hired = heuert { $card } für { $fee } Gold an
deed-poached = wirbt { $card } für { $fee } Gold von { $rival } ab
deed-dismissed = entlässt { $card }
deed-scouted = erkundet { $continents } mit { $explorers }
deed-sign-moved = stellt das Zollschild auf { $continent }
deed-set-out = gräbt für { $payment } in { $continent }
deed-set-out-sites = gibt { $payment } für eine Grabung in { $continent } ab
deed-uncovered = findet { $find }
deed-succeeded = birgt { $site } (Wert { $value }) mit { $team }
deed-failed = scheitert mit nur { $skills }
deed-sign-followed = stellt das Zollschild auf { $continent }

## News and the result
news-gained = Du hast { $things } bekommen.
news-paid = Du hast { $things } ausgegeben.
news-let-go = Du hast { $explorers } entlassen.
news-poached = { $rival } hat dir { $explorers } abgeworben.
news-held = Du hast jetzt { $gold } Gold, { $sites ->
        [0] keine Fundstelle
        [one] 1 Fundstelle
       *[other] { $sites } Fundstellen
    } und { $crew ->
        [0] keinen
       *[other] { $crew }
    } Forscher: { $total } von { $target } zum Sieg.
sites-from = Fundstellen aus { $continent }
decided-by-target = { $seat } hat in Runde { $round } zuerst { $target } in Gold und Fundstellen erreicht.
decided-by-fee = { $seat } hat { $target } mit dem Gold erreicht, das { $rival } für einen Forscher gezahlt hat.
decided-by-time = Niemand hat in { $rounds } Runden { $target } erreicht; also { $count ->
        [one] gewinnt die höchste Summe
       *[other] teilen sich die höchsten Summen den Sieg
    }.

## The sheet
sheet-title = Bayon · Runde { $round }
standings-to = Spielstand · Ziel { $target }
player-line = { $seat }: { $total } gesamt · { $gold } Gold{ $count ->
        [0] { "" }
       *[other] , { $held }
    }
crew-line = ↳ { $count ->
        [0] Keine Forscher
       *[other] { $crew }
    }
crew-sum = zusammen { $skills }
player-figures = { $total } von { $target } · { $gold } Gold · { $count } Forscher
free-heading = Deine freien Forscher
crew-ready = { $card }
crew-acted = { $card } (war dran)
stacks-heading = Fundstellen · Karten/Graben/Forschung
stack-line = { $continent } · { $price } Gold · noch { $count }
sign-here = ⛔ Zoll
known-site = ↳ { $depth ->
        [1] oben
       *[other] Nr. { $depth }
    }: { $find }
team-beats-it = dein Team schafft das
team-too-weak = dein Team ist zu schwach
page-tops = Mögliche Funde
page-table = Übersicht
tops-heading = Was oben liegen kann: Bedarf (Wert)
tops-heading-own = Was oben liegen kann: Bedarf (Wert) · ✓ schafft dein Team
tops-line = { $continent }: { $sites }
tops-all-known = Keine oberste Fundstelle ist verdeckt.
key-heading = Legende zum Bild
key-lines =
    Karte, Spaten, Lupe: Können oder Bedarf. Haken: war schon dran.
    Münze: Preis eines Stapels oder Gold eines Spielers. Tempel: Wert von Fundstellen. Balken: Gold und Fundstellen zusammen.
    Streifen: die Fundstellen eines Stapels, die oberste links, gesehene dunkel. Die nächste gesehene steht unter dem Stapel.
    Goldener Rahmen: ist am Zug. Blauer Funke: seit deinem letzten Zug geändert.
top-possible = { $needs } ({ $value })
top-beaten = ✓{ $needs } ({ $value })
camp-line = { $card } · { $deck } im Stapel
deck-bottom = Zuunterst im Stapel: { $explorer }
alt-total = { $seat } hat { $total }
alt-board = Bayon in Runde { $round }: fünf Stapel Fundstellen, das Zollschild steht auf { $continent }. Im Camp: { $card }. { $totals }.

## What hints compare
measure-explorers = Forscher
measure-skills = Werte des Teams
measure-tops = Bekannte oberste Fundstellen
measure-dig = Wert deiner besten Grabung
measure-rival = Summe des besten Gegners

## Standing orders
orders-gold = Weiter Gold nehmen
ask-gold-until = Jeden Zug Gold nehmen, bis du wie viel hast?
order-gold = Gold nehmen, bis ich { $amount } habe
order-stopped-poached = Dieser Auftrag ist beendet, weil { $seat } dir { $explorer } abgeworben hat.
order-gold-gone = So viel Gold hast du schon, oder du erreichst es so nicht. Wähle einen anderen Betrag.

## Learning
about-explorer = Forscher { $number }: { $card } (Karten/Graben/Forschung).
about-continent = Eine Expedition nach { $continent } kostet { $price } Gold. Die Fundstellen dort: { $find }.
about-site = In { $continent }: { $find }.
tip-goal = Grabe Fundstellen aus, bis Gold und Fundstellen zusammen das Ziel erreichen. Eine billige Fundstelle kann eine teure Expedition bezahlen.
tip-turn = Gold nehmen ist ein ganzer Zug. Sonst darfst du einmal anheuern, und jeder Forscher darf einmal handeln.
tip-hire = Ein Team zählt seine Werte zusammen; heuere also an, was dir fehlt. Wer neu ist, darf sofort handeln.
tip-scout = Erkunden kostet nichts und zeigt nur dir, was eine Fundstelle verlangt. Deine Ansicht merkt es sich.
tip-expedition = Erst zahlst du, dann wird die oberste Fundstelle gezeigt. Du bekommst sie, wenn deine freien Forscher alle drei Werte erreichen.
tip-customs = Wo das Schild steht, kann niemand erkunden oder graben, auch du nicht.

## Mistakes in a pack
mistake-noun-continent = der Kontinent
mistake-few-explorers = für vier Spieler sind { $needed } Forscher nötig, es gibt aber nur { $count }
mistake-site-out-of-reach = kein Team aus vier Forschern erreicht die Werte dieser Fundstelle
mistake-site-too-cheap = diese Fundstelle ist weniger wert als ein Drittel der teuersten Expedition
