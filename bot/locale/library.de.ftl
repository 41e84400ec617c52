## Learning
button-hint = Tipp
button-practise = { $game } üben
hint-title = Der Computer würde spielen
hint-used = { $seat } hat sich einen Tipp geholt.
no-such-topic = „{ { $typed } }“ ist nicht genau ein Thema von { $game }. Tippe los und wähle aus der Liste.
practice-intro = Hier ist ein Übungsspiel { $game } gegen leichte Computergegner. Lass dir Zeit; /hint schlägt einen Zug vor, und /game cancel beendet es.
practice-begun = Dein Übungsspiel wartet in deinen Direktnachrichten.
open-your-dms = Ich kann dir keine Direktnachrichten schicken. Erlaube sie für diesen Server und drücke noch einmal.
solo-running = Du hast in deinen DMs mit mir schon ein Spiel. Mach dort mit /turn weiter oder beende es mit /game cancel.

## Packs
pack-exported = Bearbeite diese Datei, gib ihr einen eigenen Namen und schicke sie mit /pack upload zurück.
pack-accepted = „{ { $name } }“ hat die Probespiele bestanden. Wähle es für { $game } mit /game new pack.
pack-picture = Eine Stellung aus einem simulierten Spiel mit diesem Paket.
pack-refused = Dieses Paket wurde nicht gespeichert: { $count } Fehler
pack-removed = „{ { $name } }“ ist entfernt. Spiele damit behalten ihre Kopie.
no-packs = Hier gibt es nur die Hauspakete. Siehe /pack export.
no-such-pack = Hier gibt es kein Paket „{ { $typed } }“ für { $game }. Dieser Server hat: { $names }
house-pack-stays = Das Hauspaket lässt sich nicht entfernen.
manage-server-only = Dafür brauchst du auf einem Server das Recht „Server verwalten“.
too-many-packs = Ein Server hat höchstens { $limit } Pakete. Entferne erst eins.
trial-running = Ich probiere gerade ein anderes Paket dieses Servers aus. Schicke deins bitte in einer Minute noch einmal.

## History
button-export = Export
log-exported = Der bisherige Verlauf, wie du ihn sehen darfst. Die ganze Aufzeichnung gibt es nach dem Spiel.
record-exported = Die ganze Aufzeichnung. Prüfen lässt sie sich mit: spielleiter replay DATEI
chart-title = Punkte im Spielverlauf
chart-alt = Ein Liniendiagramm der Punkte vom ersten bis zum letzten Zug. Es endet mit: { $standings }
stats-heading = Beendete Spiele
stats-line = { $game }: { $games } gespielt, { $wins } gewonnen{ $time }
no-results = Noch keine.
leaderboard = Rangliste dieses Servers
leaderboard-line = { $place } · { $name } · { $rating } · { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }
rating-note = Gewertet mit openskill. Spiele, die mit einem Computerplatz begannen, zählen nicht.
duration-seconds = { $count } s
duration-minutes = { $count } Min.
duration-hours = { $count } Std.
answers-in = {" "}· antwortet meist in { $time }
no-hints = In einem gewerteten Spiel gibt es keine Tipps. Ein Spiel mit Tipps bekommst du mit /game new rated:False oder mit „Ungewertet spielen“ in der Lobby.
