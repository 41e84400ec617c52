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
dice-count = { $count ->
        [1] { "" }
       *[other] { $count }×{ " " }
    }{ $face }
die-of = Würfel { $face }
use-train = bis zu { $count } ausbilden
use-support = bis zu { $count } einsetzen
use-improvise = { $count } ausbilden/einsetzen
use-move = bis zu { $count } Schritte
use-tech = Technologie nutzen
use-contamination = 1 Forscher verlieren
power-explore = Erforschen
power-step = Ein Schritt
ability-of = Fähigkeit der { $race }
action-of = Aktion { $room }
loss-in = { $count } in { $room }
mission-reward = { $mission } (+{ $points } P.)
cause-room = { $room }
cause-shared = { $room } (geteilt)
cause-mission = Auftrag { $mission }
cause-points = { $name } { $points }
two-details = { $first } · { $second }
two-lines = { $first }{ "\u000A" }{ $second }
two-effects = { $first } Danach: { $second }
two-conditions = { $first } und { $second }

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
instead-of = { $own } statt { $printed }
room-action = { $effect }
race-action = Einmal pro Runde, gratis: { $effect }
where-here = in diesem Raum
where-near = in diesem Raum oder nebenan
where-here-named = in { $room }
where-near-named = in { $room } oder nebenan
where-occupied = in Räumen mit deinen Forschern
where-teleporter = an deinen Teleportern
where-anywhere = in beliebigen offenen Räumen
effect-train = Bilde { $count ->
        [1] 1
       *[other] bis zu { $count }
    } Forscher aus dem Vorrat aus.
effect-deploy = Setze { $count ->
        [1] 1 ausgebildeten
       *[other] bis zu { $count } ausgebildete
    } Forscher { $place } ein.
effect-clone = Setze { $count ->
        [1] 1
       *[other] bis zu { $count }
    } Forscher direkt aus dem Vorrat { $place } ein.
effect-move = Gehe mit deinen Forschern { $place } { $count ->
        [1] 1 Schritt
       *[other] bis zu { $count } Schritte
    }.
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
    } Teleporter { $place }.
effect-remove = Entferne { $count ->
        [1] 1 fremden
       *[other] bis zu { $count } fremde
    } Forscher { $place }.
effect-push = Schiebe { $count ->
        [1] 1 fremden
       *[other] bis zu { $count } fremde
    } Forscher ({ $place }) { $count ->
        [1] einen
       *[other] je einen
    } Raum weiter.
effect-convert = Ersetze { $count ->
        [1] 1 fremden
       *[other] bis zu { $count } fremde
    } Forscher { $place } durch eigene aus dem Vorrat.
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
trait-pioneer = Deckst du einen Raum auf, { $count ->
        [1] rückt 1 ausgebildeter
       *[other] rücken { $count } ausgebildete
    } Forscher dorthin nach.
trait-steadfast = Andere können deine Forscher nicht entfernen, schieben oder ersetzen.
needs-control = kontrolliere { $room }
needs-presence = habe { $named ->
        [1] { $count }
       *[other] je { $count }
    } in { $room }
needs-outnumbered = sei in { $count ->
        [1] einem Raum
       *[other] { $count } Räumen
    } in Unterzahl
needs-spread = sei in { $count ->
        [1] einem Raum
       *[other] { $count } Räumen
    }
needs-majority = kontrolliere { $count ->
        [1] einen Raum
       *[other] { $count } Räume
    }
needs-alone = sei in { $count ->
        [1] einem Raum
       *[other] { $count } Räumen
    } allein
needs-mass = habe { $count } in einem Raum
needs-aboard = habe { $count } an Bord
needs-trained = habe { $count } ausgebildet
needs-teleporters = habe { $count ->
        [1] einen
       *[other] { $count }
    } Teleporter
needs-minority = habe { $count ->
        [1] weniger
       *[other] { $count } weniger
    } an Bord als ein Gegner
needs-unknown = nicht erfüllbar

## Questions
ask-keep = Welchen geheimen Auftrag behältst du?
ask-swap = Den geheimen Auftrag behalten oder gegen einen unbekannten tauschen?
ask-offer = Biete { $most ->
        [1] einen
       *[other] bis zu { $most }
    } Würfel mit Ablaufkarte { $order } an. Will sie niemand, musst du sie nehmen.
ask-answer = Nimmst du Ablaufkarte { $order } mit { $die } und einen Würfel aus dem Pool?
ask-returned = Dein Angebot kam zurück: Du musst Ablaufkarte { $order } mit { $die } nehmen. Welchen Würfel aus dem Pool nimmst du dazu?
ask-with-losses = { $question } Kontamination wird dich { $count } Forscher kosten.
ask-lose = Kontamination: { $count ->
        [1] Welcher Forscher verlässt
       *[other] Welche { $count } Forscher verlassen
    } das Schiff?
ask-actions = Was tust du mit { $count ->
        [1] deinem Würfel
       *[other] deinen Würfeln
    } ({ $die })?
ask-without-dice = Kein nutzbarer Würfel mehr. Noch etwas, bevor du den Zug beendest?
ask-end = In diesem Zug gibt es nichts mehr zu tun.
ask-next = Du darfst weitermachen: { $effect }
ask-tech = Welche Technologie?
ask-effect = { $name }: { $effect } Was jetzt?
ask-room = Welche Raumaktion?
ask-source = { $rule } Aus welchem Raum?
ask-target = { $rule } Welcher Raum?
ask-destination = { $rule } Von { $source } in welchen Raum?
ask-rival = { $rule } Wessen Forscher in { $source }?
ask-count = { $rule } Wie viele?
ask-improvise = Würfel Improvisieren: einen Forscher ausbilden oder einen an einem Teleporter einsetzen?
ask-improvise-landing = Würfel Improvisieren: An welchem Teleporter setzt du einen Forscher ein?
ask-explore = Welchen verdeckten Raum betritt einer deiner Forscher und deckt ihn auf?
ask-die = { $act } – welchen Würfel gibst du aus?
ask-complete = Welcher Auftrag? Danach hast du keine Aktion mehr.
ask-sacrifice = { $reward }: { $count ->
        [1] Welchen
       *[other] Welche { $count }
    } Forscher opferst du? Danach hast du keine Aktion mehr.
extra-rule = Nimm einen weiteren Würfel aus dem Pool.
explore-rule = Ein Forscher betritt einen verdeckten Nachbarraum und deckt ihn auf.

## Choices
verb-keep = Behalten
verb-hold = Halten
verb-swap = Tauschen
verb-offer = Anbieten
verb-accept = Annehmen
verb-decline = Ablehnen
decline-for-the-rest = Ablehnen
    .detail = Karte { $order } und der Rest
verb-lose = Verlieren
verb-train = Training
    .detail = bis zu { $count }
verb-support = Nachschub
    .detail = bis zu { $count } einsetzen
verb-improvise = Improvisieren
    .detail = { use-improvise }
verb-move = Bewegung
    .detail = { $count } Schritte
verb-tech = Technik
verb-explore = Erforschen
    .detail = beliebiger Würfel
verb-step = Ein Schritt
    .detail = beliebiger Würfel
explore-with = Erforschen mit { $face }
step-with = Ein Schritt mit { $face }
act-with-die = { $act }: { $face }
verb-room = Raumaktion
    .detail = { $room }
verb-ability = Fähigkeit
    .detail = { $effect }
verb-next = Weiter
verb-complete = Auftrag erfüllen
    .detail = { $mission }
stop = Rest verfallen lassen
    .detail = { $count } ungenutzt
keep = { $mission } behalten
hold = { $mission } behalten
swap = { $mission } tauschen
offer-these = { $count } Würfel anbieten
    .detail = { $die }
accept-with = Annehmen + { $face }
lose-these = { $count } Forscher verlieren
    .detail = { $loss } · { $points ->
        [0] ±0 P.
       *[other] −{ $points } P.
    }
explorer-in = { $room }
    .detail = du hast dort { $count }{ $points ->
        [0] { "" }
       *[other] , das bringt { $points } P.
    }
card-effect = { $name }
    .detail = { $effect }
from-room = Aus { $source }
to-room = Nach { $room }
room-ahead = 🚪 { $tile }
room-to-room = { $source } → { $room }
rival-choice = { $rival } in { $source }
mission-choice = { $mission }
    .detail = { $points } P. · opfere { $count }
complete-with = { $mission } erfüllen
    .detail = +{ $points } P.{ $count ->
        [0] { "" }
       *[other] { " " }· opfere { $loss }
    }
with-detail = { $act }
    .detail = { $detail }
points-gained = +{ $points } P.
points-lost = −{ $points } P.
points-left-behind = −{ $points } P. in { $start }
toll-there = kostet { $count } pro Zug
act-train = { $count } ausbilden
act-deploy = { $count } in { $room } einsetzen
act-clone = { $count } in { $room } einsetzen
act-move = { $count } ziehen: { $start } → { $room }
act-jump = { $count } versetzen: { $start } → { $room }
act-board = { $room } entern
act-explore = { $end } von { $start } erforschen
act-teleporter = Teleporter in { $room }
act-remove = { $count } { $mark } aus { $source } entfernen
act-push = { $count } { $mark } schieben: { $start } → { $room }
act-convert = { $count } { $mark } in { $source } ersetzen
act-vaccine = { $count ->
        [1] Impfstoff
       *[other] { $count } Impfstoffe
    } nehmen
act-die = { $count ->
        [1] Extrawürfel
       *[other] { $count } Extrawürfel
    } { $face } nehmen
warn-dice = Du lässt { $count } Würfel verfallen.
warn-toll = Du verlierst { $count } Forscher in { $room }.
warn-mission = Du könntest noch { $mission } erfüllen.
warn-spoiled = Du gibst den erfüllbaren Auftrag { $mission } auf.
warn-skips = Das lässt du aus: { $effect }
warn-room-points = Du verlierst { $points ->
        [1] 1 Raumpunkt
       *[other] { $points } Raumpunkte
    }.
warn-contamination = Du nimmst Kontamination, das kostet { $count } Forscher.
warn-risk = Du kannst durch Kontamination { $count ->
        [1] 1
       *[other] bis zu { $count }
    } Forscher verlieren.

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
text-is-no-action = Nutzen lässt sich nur die Aktion einer Karte. Ihr eigener Text wird nicht umgesetzt.
mission-without-condition = { $mission } hat nur einen Text, der nicht umgesetzt wird, und lässt sich daher nicht erfüllen.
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
vaccinated = { $seat } { did-vaccinated }.
resisted = { $seat } { did-resisted }.
contaminated = Kontamination: { $seat } verliert je einen Forscher aus { $room }.
lost-explorers = { $seat } { did-lost-explorers }.
used-room = { $seat } nutzt { $room }.
used-technology = { $seat } nutzt { $technology }.
used-ability = { $seat } nutzt die Fähigkeit der { $race }.
spent-die = { $seat } gibt einen Würfel ab: { $face }.
trained = { $seat } { did-trained }.
deployed = { $seat } { did-deployed }.
cloned = { $seat } { did-cloned }.
moved = { $seat } { did-moved }.
explored = { $seat } { did-explored }.
room-shown = Neuer Raum: { $tile }
pioneered = { $seat } { did-pioneered }.
teleporter-built = { $seat } { did-teleporter-built }.
removed = { $seat } { did-removed }.
pushed = { $seat } { did-pushed }.
converted = { $seat } { did-converted }.
gained-vaccines = { $seat } { did-gained-vaccines }.
gained-die = { $seat } { did-gained-die }.
stopped = { $seat } lässt den Rest verfallen.
completed = { $seat } erfüllt { $goal }{ $count ->
        [0] { "" }
       *[other] { " " }und opfert { $count } ({ $room })
    }.
dice-forfeited = { $seat } { did-dice-forfeited }.
paid-toll = { $seat } { did-paid-toll }.
turn-ended = { $seat } beendet den Zug.
round-scored = Punkte nach Runde { $round } in Sitzreihenfolge: { $points }.
scored = Nach Runde { $round } { $total ->
        [0] hat { $seat } keine Punkte
        [1] steht { $seat } bei 1 Punkt: { $cause }
       *[other] steht { $seat } bei { $total } Punkten: { $cause }
    }.
tie-broken = Der Gleichstand bei { $total ->
        [1] 1 Punkt
       *[other] { $total } Punkten
    } geht an { $seats }, mit mehr Punkten aus Räumen: { $most } zu { $fewer }.
tie-shared = { $seats } liegen bei den Punkten ({ $total }) und den Raumpunkten ({ $most }) gleichauf und teilen sich den Sieg.
target-reached = Das Ziel von { $target } Punkten ist erreicht.
last-round-played = Runde { $round } war die letzte.
why-one-offer = das einzig mögliche Angebot
why-one-answer = es kam zurück, und der Pool zeigt nur ein Symbol
why-one-loss = keine andere Wahl

## The sheet
sheet-title = Andromeda · Runde { $round } von { $last }
picture-round = Runde { $round }/{ $last }
picture-target = Ziel { $target }
picture-changed = geändert
proof-small-ship = 2 Spieler
proof-large-ship = 3 und 4 Spieler
page-ship = Schiff
page-cards = Kartentexte
page-icons = Symbole
standings-to = Spielstand · { $target } Punkte am Rundenende beenden das Spiel
player-line = { $seat } ({ $race }): { $points } P. · { $trained } ausgebildet, { $supply } im Vorrat
vaccines = { $count ->
        [1] 1 Impfstoff
       *[other] { $count } Impfstoffe
    }
player-figures = { $points } P. · { $aboard } an Bord
done-line = erfüllt: { $mission }
hand-line = ↳ Ablaufkarte { $order }: { $die }
ship-heading = Schiff
room-line = { $letter } { $room }: { $points } P.{ $minimum ->
        [1] { "" }
       *[other] { " " }ab { $minimum }
    }, Türen zu { $doors }
crew = { $seat } hat { $count }
crew-with = { crew } ({ $facts })
crew-controls = kontrolliert
crew-scores = punktet
crew-teleporter = Teleporter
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
own-race = Dein Volk
secret-heading = Dein geheimer Auftrag
low-supply = Forscher in deinem Vorrat: { $count }.
last-round = 🏁 Dies ist die letzte Runde.
at-the-target = 🏁 { $seats } { $count ->
        [1] hat
       *[other] haben
    } { $target } Punkte erreicht. Bleibt es dabei, ist diese Runde die letzte.
mission-progress = { $card } · du hast { $have } von { $need }
mission-ready = { $card } · ✅ erfüllbar
mission-too-dear = { $card } · erreicht, aber zu wenige zum Opfern: { $aboard } an Bord
mission-impossible = { $card } · unerfüllbar: { $room } gibt es auf diesem Schiff nicht
rooms-heading = Räume · wer einen kontrolliert, nutzt seine Aktion einmal pro Runde
unseen-heading = Noch nicht gesehen: { $count } davon { $count ->
        [1] liegt
       *[other] liegen
    } verdeckt
technologies-heading = Technologien
dice-heading = Würfel · außer Kontamination kann jeder stattdessen erforschen oder einen Schritt gehen
races-heading = Völker
alt-total = { $seat } hat { $total ->
        [1] 1 Punkt
       *[other] { $total } Punkte
    }
alt-icons = Die Würfel, Marker und Zeichen des Schiffsbilds, jeweils mit ihrer Bedeutung.
alt-board = Ein Raumschiff in Runde { $round } mit diesen offenen Räumen: { $room }. Darunter liegen Würfel, Technologien und Aufträge. { $totals }.

## What the futures of two moves are compared by
measure-aboard = Forscher an Bord
measure-trained = ausgebildete Forscher
measure-teleporters = Teleporter
measure-vaccines = Impfstoffe
measure-rivals = gegnerische Forscher an Bord

## Standing orders
orders-answer = Vorab antworten
ask-ahead = Falls das Angebot dich erreicht (Ablaufkarte { $order } mit { $die }): Was antwortest du?
order-accept = Falls es kommt: annehmen + { $face }
order-decline = Falls es kommt: ablehnen
order-accept-offer = Falls es kommt: annehmen + { $face }
    .detail = Karte { $order } mit { $die }
order-decline-offer = Falls es kommt: ablehnen
    .detail = Karte { $order } mit { $die }
order-hold = { $round ->
        [0] Auftrag { $mission } immer behalten
       *[other] Auftrag { $mission } nach Runde { $round } behalten
    }
give-hold = { $round ->
        [0] { $mission } immer behalten
       *[other] Auftrag nach Runde { $round } behalten
    }
give-accept-offer = Vorab: annehmen + { $face }
give-decline-offer = Vorab: ablehnen
order-stopped-mission = Das gilt nicht mehr: Du hast { $mission } nicht mehr.
order-stopped-taken = Das gilt nicht mehr: { $rival } hat das Angebot vor dir genommen.
order-stopped-offer = Das gilt nicht mehr: Das Angebot hat sich geändert.
offer-changed = Das Angebot hat sich geändert, deine Antwort wurde daher nicht vorgemerkt.

## Learning
race-start = Sie beginnen mit { $aboard } an Bord und { $trained } ausgebildeten.
room-left-out = Zu zweit wird er weggelassen.
tip-goal = Ein Raum zählt nur, solange du dort die meisten Forscher hast. Punkte aus Aufträgen bleiben dir.
tip-missions = Erfülle in deinem Zug die Bedingung und opfere Forscher: Die Punkte des Auftrags bleiben dir. Nicht jeder Raum ist an Bord.
tip-offers = Jeder Würfel ist eine Aktion, aber Kontamination kostet einen Forscher. Karte 1 zieht zuerst; wer übrig bleibt, erhält den Rest.
tip-contamination = Jeder Würfel Kontamination schickt einen deiner Forscher zurück in den Vorrat.
tip-actions = Training bildet Forscher aus, Nachschub setzt sie ein, Bewegung verteilt sie. Hol erst Forscher an Bord, dann erforsche.
tip-rooms = Jeder Raum, den du kontrollierst, gibt dir einmal pro Runde seine Aktion, ohne Würfel.
tip-technologies = Nutzt du eine Technologie, kann es in dieser Runde niemand mehr.

## The legend
icons-crown = Eine Krone: Der Raum bringt hier gerade Punkte, für die meisten Forscher und mindestens seine Mindestzahl. Bei Gleichstand wird geteilt und abgerundet.
icons-key = Ein farbiger Titel: Wer mehr als jeder andere und die Mindestzahl hat, kontrolliert den Raum und hat seine Aktion.
icons-missions = Der Balken eines Auftrags zeigt, wie nah du bist. Grün: in deinem Zug erfüllbar. Violett: dein geheimer.
icons-others = Gelbe Stege zwischen Räumen sind Türen. Gelbe Rahmen zeigen das Angebot und wer dran ist. Blaue Karten sind Technologien, genutzte sind durchgestrichen.
legend-crew = Forscher eines Spielers
legend-teleporter = Sein Teleporter
legend-crown = Der Raum bringt ihm Punkte
legend-control = Er kontrolliert den Raum
legend-points = Punkte
legend-minimum = Mindestzahl des Raums
legend-sacrifice = Opfer für den Auftrag
legend-trained = Ausgebildete Forscher
legend-vaccines = Eigene Impfstoffe
legend-order = Ablaufkarte: 1 zieht zuerst
legend-changed = Seit deinem Zug geändert
sign-train = Forscher ausbilden
sign-deploy = Ausgebildete einsetzen
sign-clone = Aus dem Vorrat einsetzen
sign-move = Schritte gehen
sign-jump = In andere Räume versetzen
sign-board = Verdeckten Raum entern
sign-teleporter = Teleporter bauen
sign-remove = Fremde entfernen
sign-push = Fremde schieben
sign-convert = Fremde ersetzen
sign-vaccine = Impfstoff nehmen
sign-die = Würfel nehmen
sign-toll = Kostet jeden Zug Forscher
sign-sanctuary = Vor anderen geschützt
sign-text = Mehr unter Kartentexte

## A turn in one line
told-turn = { $seat } { $deeds }.
two-deeds = { $first }; { $second }
by-used-room = { $deed } (Aktion { $room })
by-used-technology = { $deed } ({ $technology })
by-used-ability = { $deed } (Fähigkeit der { $race })
did-vaccinated = wehrt { $count } Kontamination mit Impfstoff ab
did-resisted = ist gegen { $count } Kontamination immun
did-lost-explorers = verliert { $count } Forscher durch Kontamination: { $loss }
did-trained = bildet { $count } aus
did-deployed = setzt { $count } in { $room } ein
did-cloned = setzt { $count } aus dem Vorrat in { $room } ein
did-moved = zieht { $count } von { $source } nach { $room }
did-explored = entdeckt { $room }
did-pioneered = schickt { $count } nach { $room } hinterher
did-teleporter-built = baut einen Teleporter in { $room }
did-removed = entfernt { $count } von { $rival } aus { $room }
did-pushed = schiebt { $count } von { $rival } aus { $source } nach { $room }
did-converted = ersetzt { $count } von { $rival } in { $room }
did-gained-vaccines = erhält { $count ->
        [1] einen Impfstoff
       *[other] { $count } Impfstoffe
    }
did-gained-die = erhält { $count ->
        [1] einen
       *[other] { $count }
    } Extrawürfel { $face }
did-completed = 🎯 erfüllt { $reward }{ $count ->
        [0] { "" }
       *[other] { " " }und opfert { $loss }
    }
did-dice-forfeited = lässt { $count } Würfel verfallen
did-paid-toll = verliert { $count } Forscher an { $room }

## Offers, missions and scoring
told-declines = { $seats } { $count ->
        [1] lehnt
       *[other] lehnen
    } ab.
told-takes-it = { $seat } nimmt sie und dazu { $face }.
told-missions = Geheime Aufträge: { $choices }.
did-mission-held = { $seats } { $count ->
        [1] behält
       *[other] behalten
    }
did-mission-swapped = { $seats } { $count ->
        [1] tauscht
       *[other] tauschen
    }
did-mission-picked = { $seats } { $count ->
        [1] hat einen neuen
       *[other] haben neue
    }
told-totals = Punkte nach Runde { $round }: { $totals }.
seat-total = { $seat } { $total }

## What happened to you
news-blows = Deine Forscher: { $blows }.
blow-removed = { $seat } hat { $count } aus { $room } entfernt
blow-converted = { $seat } hat { $count } in { $room } ersetzt
blow-pushed = { $seat } hat { $count } von { $source } nach { $room } geschoben
blow-paid-toll = { $room } hat { $count } gekostet
blow-lost-explorers = Kontamination hat { $loss } gekostet
news-dice = Du hast Ablaufkarte { $order } mit { $die }.
news-holdings = Du hast jetzt { $count } an Bord und { $total ->
        [0] keine Punkte
        [1] 1 Punkt: { $cause }
       *[other] { $total } Punkte: { $cause }
    }.

## Mistakes in a pack
mistake-noun-room = der Raum
mistake-mission-rooms = bei „control“ und „presence“ müssen Räume angegeben sein, bei allen anderen Arten keine
mistake-only-in-rooms = „{ $where }“ ist nur bei der Aktion eines Raums möglich
mistake-ship-marks = das Schiff braucht ein A für die Schleuse und ein # für jeden weiteren Raum
mistake-ship-in-pieces = ein Raum ist von der Schleuse aus nicht erreichbar
mistake-few-rooms = für { $players } Spieler sind außer der Schleuse { $needed } Räume nötig, es gibt aber nur { $count }
mistake-few-missions = für { $players } Spieler sind { $needed } Aufträge nötig, es gibt aber nur { $count }
form-no-row = { $given } ist keine Reihe eines Schiffs: Sie besteht aus bis zu 6 der Zeichen A, # und .
