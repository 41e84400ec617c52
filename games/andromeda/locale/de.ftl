about = Feilsche um Befehlswürfel und kämpfe um die Räume eines verlassenen Raumschiffs.
credit = Andromeda ist von Jan Zalewski, erschienen bei Galakta (2015).
variant-one-room-action = Eine Raumaktion pro Runde insgesamt, nicht eine je Raum

## Things
face-train = Training
face-support = Nachschub
face-improvise = Improvisieren
face-move = Bewegung
face-tech = Technik
face-contamination = Kontamination
dark-room = Raum { $letter }

## Card texts
card = { $name }: { $text }
room-card = { $room } ({ $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }{ $minimum ->
        [1] { "" }
       *[other] , ab { $minimum } Forschern
    }): { $property }
mission-card = { $mission } ({ $needs }; { $points } P., opfere { $sacrifice })
room-action = { $effect }
race-action = Einmal pro Runde, gratis: { $effect }
where-here = in diesem Raum
where-near = in diesem Raum oder nebenan
where-occupied = wo du Forscher hast
where-teleporter = wo du einen Teleporter hast
where-anywhere = in beliebigen offenen Räumen
effect-train = Bilde { $count ->
        [1] 1
       *[other] bis zu { $count }
    } Forscher aus dem Vorrat aus.
effect-deploy = Setze { $count ->
        [1] 1 ausgebildeten
       *[other] bis zu { $count } ausgebildete
    } Forscher ein, { $place }.
effect-clone = Setze { $count ->
        [1] 1
       *[other] bis zu { $count }
    } Forscher direkt aus dem Vorrat ein, { $place }.
effect-move = Gehe { $count ->
        [1] 1 Schritt
       *[other] bis zu { $count } Schritte
    } mit deinen Forschern, { $place }.
effect-jump = Versetze { $count ->
        [1] 1
       *[other] bis zu { $count }
    } deiner Forscher ({ $place }) in andere offene Räume.
effect-board = Setze { $count ->
        [1] einen ausgebildeten Forscher in einen verdeckten Raum
       *[other] je einen ausgebildeten Forscher in bis zu { $count } verdeckte Räume
    } und decke auf.
effect-teleporter = Baue { $count ->
        [1] einen
       *[other] bis zu { $count }
    } Teleporter, { $place }.
effect-remove = Entferne { $count ->
        [1] 1 fremden
       *[other] bis zu { $count } fremde
    } Forscher, { $place }.
effect-push = Schiebe { $count ->
        [1] 1 fremden
       *[other] bis zu { $count } fremde
    } Forscher ({ $place }) einen Raum weiter.
effect-convert = Ersetze { $count ->
        [1] 1 fremden
       *[other] bis zu { $count } fremde
    } Forscher ({ $place }) durch eigene aus dem Vorrat.
effect-vaccine = Nimm { $count ->
        [1] einen Impfstoff
       *[other] { $count } Impfstoffe
    }.
effect-die = Nimm { $count ->
        [1] einen Extrawürfel
       *[other] { $count } Extrawürfel
    } { $face }.
law-toll = Am Ende deines Zuges verlierst du hier { $count } deiner Forscher.
law-sanctuary = Hier kann niemand von anderen entfernt, geschoben oder ersetzt werden.
trait-boost = Jeder deiner Würfel { $face } bringt { $count } mehr.
trait-immune = Du ignorierst jede Runde { $count } Kontamination.
trait-ties = Bei Gleichstand kontrollierst du einen Raum allein.
trait-thrift = Jeder Auftrag kostet dich { $count } Forscher weniger.
trait-pioneer = Deckst du einen Raum auf, rückt dort Verstärkung nach: { $count } ausgebildete Forscher.
trait-steadfast = Andere können deine Forscher nicht entfernen, schieben oder ersetzen.
needs-control = kontrolliere { $room }
needs-presence = habe je { $count } in { $room }
needs-outnumbered = sei in { $count ->
        [1] einem Raum
       *[other] { $count } Räumen
    } in Unterzahl
needs-spread = sei in { $count } Räumen
needs-majority = kontrolliere { $count } Räume
needs-alone = sei in { $count } Räumen allein
needs-mass = habe { $count } in einem Raum
needs-aboard = habe { $count } an Bord
needs-trained = habe { $count } ausgebildet
needs-teleporters = habe { $count } Teleporter

## Questions
ask-keep = Welchen geheimen Auftrag behältst du?
ask-swap = Den geheimen Auftrag behalten oder gegen einen unbekannten tauschen?
ask-offer = Biete { $most ->
        [1] einen
       *[other] bis zu { $most }
    } Würfel mit Ablaufkarte { $order } an. Will sie niemand, musst du sie nehmen.
ask-answer = Nimmst du Ablaufkarte { $order } mit { $die } und einen Würfel aus dem Pool?
ask-returned = Dein Angebot kam zurück: Ablaufkarte { $order } mit { $die }. Welchen Würfel nimmst du dazu?
ask-extra = Nimm einen weiteren Würfel aus dem Pool.
ask-lose = Kontamination: { $count ->
        [1] Welcher Forscher verlässt
       *[other] Welche { $count } Forscher verlassen
    } das Schiff?
ask-actions = { $count ->
        [0] Keine Würfel mehr. Noch etwas?
       *[other] Was tust du mit deinen Würfeln ({ $die })?
    }
ask-completing = Noch ein Auftrag, oder den Zug beenden?
ask-next = Du darfst weitermachen: { $effect }
ask-tech = Welche Technologie? Jede wirkt einmal pro Runde für den ganzen Tisch.
ask-room = Welche Raumaktion? Sie kostet keinen Würfel.
ask-source = { $rule } Aus welchem Raum?
ask-target = { $rule } Welcher Raum?
ask-rival = { $rule } Wessen?
ask-count = { $rule } Wie viele?
ask-improvise = Einen Forscher ausbilden oder einen an einem Teleporter einsetzen?
ask-die = Welchen deiner Würfel gibst du dafür aus?
ask-complete = Welcher Auftrag? Danach hast du keine Aktion mehr.
ask-sacrifice = { $mission }: { $count ->
        [1] Welchen
       *[other] Welche { $count }
    } Forscher opferst du?
explore-rule = Ein Forscher betritt einen verdeckten Nachbarraum und deckt ihn auf.

## Choices
verb-keep = Behalten
verb-hold = Halten
verb-offer = Anbieten
verb-accept = Annehmen
verb-decline = Ablehnen
verb-lose = Verlieren
verb-train = Training
verb-support = Nachschub
verb-improvise = Improvisieren
verb-move = Bewegung
verb-tech = Technik
verb-explore = Erforschen
    .detail = beliebiger Würfel
verb-step = Ein Schritt
    .detail = beliebiger Würfel
verb-room = Raumaktion
verb-ability = Fähigkeit
verb-next = Weiter
verb-complete = Auftrag erfüllen
stop = Rest verfallen lassen
keep = { $mission } behalten
    .detail = { $points } P.
hold = { $mission } halten
swap = Tauschen
    .detail = unbekannten ziehen
offer-these = { $die } anbieten
accept-with = Annehmen + { $face }
lose-these = Verlieren aus { $room }
explorer-in = { $room }
    .detail = du hast dort { $count }
card-effect = { $name }
    .detail = { $effect }
room-choice = { $room }
    .detail = { $points } P. · du { $yours }, andere { $theirs }
mission-choice = { $mission }
    .detail = { $points } P. · opfere { $count }
complete-with = { $mission } erfüllen
    .detail = { $points } P.{ $count ->
        [0] { "" }
       *[other] { " " }· opfere aus { $room }
    }
with-die = { $act }
    .detail = Würfel { $face }
with-card = { $act }
    .detail = { $name }
act-train = { $count } ausbilden
act-deploy = { $count } in { $room } einsetzen
act-clone = { $count } aus dem Vorrat in { $room }
act-move = { $count } von { $source } nach { $room }
act-jump = { $count } springen von { $source } nach { $room }
act-board = { $room } entern
act-explore = { $room } von { $source } erforschen
act-teleporter = Teleporter in { $room }
act-remove = { $count } von { $rival } aus { $source } entfernen
act-push = { $count } von { $rival } aus { $source } nach { $room }
act-convert = { $count } von { $rival } in { $source } ersetzen
act-vaccine = { $count ->
        [1] Impfstoff
       *[other] { $count } Impfstoffe
    } nehmen
act-die = { $count } × { $face } nehmen

## Refusals
must-accept = Dein eigenes Angebot kam zurück; du musst es annehmen.
no-such-die = Du hast keinen Würfel { $face }.
no-dice = Du hast keinen Würfel mehr.
technology-used = { $technology } wurde in dieser Runde schon genutzt.
ability-used = Du hast deine Fähigkeit in dieser Runde schon genutzt.
room-used = Du hast { $room } in dieser Runde schon genutzt.
one-room-only = In dieser Variante hast du nur eine Raumaktion pro Runde.
not-in-control = Für { $room } brauchst du dort mehr Forscher als jeder andere und mindestens { $minimum }; du hast { $count }.
no-target = Das hätte gerade keine Wirkung: { $effect }
nothing-to-explore = Keiner deiner Forscher steht neben einem verdeckten Raum.
no-action-after-mission = Nach einem erfüllten Auftrag gibt es keine Aktion mehr.
mission-unmet = { $mission } verlangt: { $needs }. Du hast { $have } von { $need }.
too-few-aboard = Dieser Auftrag kostet { $count } Forscher; du hast { $aboard } an Bord.
which-missions = Erfüllen kannst du deinen eigenen Auftrag oder einen offenen.

## Events
race-dealt = { $seat } führt die { $race }: { $aboard } an Bord, { $trained } ausgebildet.
missions-drawn = 🔎 Du ziehst { $goal }.
mission-chosen = 🔎 Dein geheimer Auftrag ist { $goal }.
chose-to-swap = 🔎 Du wirst deinen Auftrag { $swap ->
        [0] behalten
       *[other] tauschen
    }.
mission-swapped = { $seat } tauscht den Auftrag.
mission-held = { $seat } behält den Auftrag.
mission-picked = { $seat } hat einen neuen Auftrag.
mission-opened = Offen für alle: { $goal }.
rolled = Runde { $round }. Die Würfel zeigen { $die }.
offered = { $seat } bietet Ablaufkarte { $order } mit { $die } an.
declined = { $seat } lehnt ab.
accepted = { $seat } nimmt Ablaufkarte { $order } mit { $die } und dazu { $face }.
took-the-rest = { $seat } erhält Ablaufkarte { $order } und den Rest: { $die }.
vaccinated = { $seat } wehrt { $count } Kontamination mit Impfstoff ab.
resisted = { $seat } ist gegen { $count } Kontamination immun.
contaminated = Kontamination: { $seat } verliert je einen Forscher aus { $room }.
used-room = { $seat } nutzt { $room }.
used-technology = { $seat } nutzt { $technology }.
used-ability = { $seat } nutzt die Fähigkeit der { $race }.
spent-die = { $seat } gibt einen Würfel ab: { $face }.
trained = { $seat } bildet { $count } aus.
deployed = { $seat } setzt { $count } in { $room } ein.
cloned = { $seat } setzt { $count } aus dem Vorrat in { $room } ein.
moved = { $seat } zieht { $count } von { $source } nach { $room }.
explored = { $seat } betritt einen neuen Raum: { $room }.
pioneered = Von { $seat } rücken { $count } nach { $room } nach.
teleporter-built = { $seat } baut einen Teleporter in { $room }.
removed = { $seat } entfernt { $count } von { $rival } aus { $room }.
pushed = { $seat } schiebt { $count } von { $rival } aus { $source } nach { $room }.
converted = { $seat } ersetzt { $count } von { $rival } in { $room }.
gained-vaccines = { $seat } erhält { $count ->
        [1] einen Impfstoff
       *[other] { $count } Impfstoffe
    }.
gained-die = { $seat } erhält { $count } × { $face }.
stopped = { $seat } lässt den Rest verfallen.
completed = { $seat } erfüllt { $goal }{ $count ->
        [0] .
       *[other] { " " }und opfert aus { $room }.
    }
paid-toll = { $room } fordert { $count } von { $seat }.
turn-ended = { $seat } beendet den Zug.
round-scored = Punkte nach Runde { $round } in Sitzreihenfolge: { $points }.
target-reached = Das Ziel von { $target } Punkten ist erreicht.
last-round-played = Runde { $round } war die letzte.
why-one-offer = Nur ein Angebot ist möglich
why-one-answer = Das Angebot kam zurück, und der Pool zeigt nur ein Symbol
why-one-loss = Die Verluste stehen fest

## The sheet
sheet-title = Andromeda · Runde { $round } von { $last }
picture-round = Runde { $round }/{ $last }
picture-target = Ziel { $target }
page-ship = Schiff
page-cards = Kartentexte
standings-to = Spielstand · { $target } Punkte beenden das Spiel
player-line = { $seat } ({ $race }): { $points } P. · { $trained } ausgebildet, { $supply } im Vorrat
vaccines = { $count ->
        [1] 1 Impfstoff
       *[other] { $count } Impfstoffe
    }
done-line = erfüllt: { $mission }
hand-line = ↳ Ablaufkarte { $order }: { $die }
ship-heading = Schiff · 👑 hält ihn, 🌀 Teleporter, → Türen
room-line = { $letter } { $room } · { $points } P.{ $minimum ->
        [1] { "" }
       *[other] { " " }ab { $minimum }
    } → { $doors }
dark-line = Verdeckt: { $letters }
table-heading = Auf dem Tisch
technologies-line = Technologien: { $cards }
technology-line = { $technology }{ $used ->
        [0] { "" }
       *[other] { " " }(genutzt)
    }
pool-line = Pool: { $die }
offer-line = Angebot von { $seat }: Ablaufkarte { $order } mit { $die }
open-missions = Offene Aufträge
secret-mission = 🔎 Dein geheimer Auftrag
mission-line = { $goal }
mission-progress = { $goal } · du hast { $have } von { $need }
rooms-heading = Räume
technologies-heading = Technologien
races-heading = Völker
alt-total = { $seat } hat { $total } Punkte
alt-board = Ein Raumschiff in Runde { $round } mit diesen offenen Räumen: { $room }. Darunter liegen Würfel, Technologien und Aufträge. { $totals }.

## The computer's reasons
because-likelier = Gemessen daran, wie nah du dran bist, bringt er mehr.
because-within-reach = Dein Auftrag ist in Reichweite.
because-out-of-reach = Dein Auftrag liegt fern; ein unbekannter ist wohl besser.
because-even-split = Dir wäre es etwa gleich recht, ob es zurückkommt oder genommen wird.
because-good-dice = Diese Würfel passen zu deiner Lage, und { $face } bringt am meisten dazu.
because-better-left = Dein Anteil am Rest dürfte mehr wert sein.
because-least-missed = Diese fehlen deinen Räumen und Aufträgen am wenigsten.
because-explore = Ein neuer Raum gehört wohl dir allein.
because-gains-most = Von allen Aktionen hilft sie deinen Räumen und Aufträgen am meisten.
because-points-stay = Punkte aus Aufträgen gehen nie verloren.
because-done = Nichts verbessert deine Lage noch.

## Standing orders
orders-answer = Vorab antworten
ask-ahead = Falls das Angebot dich erreicht (Ablaufkarte { $order } mit { $die }): Was antwortest du?
order-accept = Falls es kommt: annehmen + { $face }
order-decline = Falls es kommt: ablehnen
order-hold = { $round ->
        [0] Auftrag { $mission } immer halten
       *[other] Auftrag { $mission } nach Runde { $round } halten
    }
order-stopped-mission = Dein Dauerauftrag, { $mission } zu halten, ist beendet: Du hast ihn nicht mehr.

## Learning
race-start = Sie beginnen mit { $aboard } an Bord und { $trained } ausgebildeten.
tip-goal = Punkte bringen Räume, in denen du die meisten Forscher hast, und Aufträge.
tip-missions = Erfüllst du in deinem Zug die Bedingung eines Auftrags und opferst Forscher, bleiben dir seine Punkte. Nicht jeder Raum ist an Bord.
tip-offers = Jeder Würfel ist eine Aktion, aber Kontamination kostet einen Forscher. Ablaufkarte 1 zieht zuerst; wer übrig bleibt, erhält alle restlichen Würfel.
tip-contamination = Jeder Würfel Kontamination schickt einen deiner Forscher zurück in den Vorrat.
tip-actions = Training bildet Forscher aus, Nachschub setzt sie an deinem Teleporter ein, Bewegung verteilt sie. Jeder Würfel kann stattdessen einen Raum erforschen.
tip-rooms = Jeder Raum, den du kontrollierst, gibt dir einmal pro Runde seine Aktion, ohne Würfel.
tip-technologies = Nutzt du eine Technologie, kann es in dieser Runde niemand mehr.
