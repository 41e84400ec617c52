cmd-season = Eine Liga über mehrere Runden auf diesem Server
cmd-season-new = Die Anmeldung zu einer Saison eröffnen (Organisation)
cmd-season-join = In der Saison dieses Servers mitspielen
cmd-season-leave = Keine weitere Runde der Saison spielen
cmd-season-start = Die erste Runde auslosen und ihre Spiele starten (Organisation)
cmd-season-next = Die nächste Runde jetzt eröffnen; nach der letzten die Saison beenden (Organisation)
cmd-season-standings = Spiele, Plätze und Punkte von allen
cmd-season-close = Die Saison mit dem jetzigen Stand beenden (Organisation)
opt-season-name = Wie die Saison heißt
opt-season-games = Die Spiele in ihrer Reihenfolge, mit Kommas; sonst alle im Wechsel
opt-season-rounds = Wie viele Runden; sonst 3
opt-season-size = Personen je Tisch; sonst 4
opt-season-pace = Zeit je Entscheidung; sonst 1 Tag


season-format = { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    } an Tischen mit bis zu { $size } Personen: { $games }
season-state-sign-up = Die Anmeldung ist offen. Die Organisation beginnt mit /season start.
season-state-running = Runde { $round } von { $rounds } läuft.
season-state-over = Die Saison ist zu Ende.
season-state-cancelled = Die Saison wurde abgesagt.
season-players = Dabei: { $count }
season-table = { $name } · Runde { $round } · Tisch { $table }
season-round = { $name } · Runde { $round } · { $game }
season-seated = Das ist dein Tisch: { $name }.
season-stuck = Discord lässt mich die Threads für Runde { $round } nicht eröffnen. Ich brauche die Rechte Kanal anzeigen, Öffentliche Threads erstellen und Nachrichten in Threads senden, und der Server braucht Platz für weitere Threads. Ich versuche es weiter. Bis die Runde eröffnet ist, versucht es die Organisation mit /season next sofort; in einem anderen Textkanal zieht die Saison damit dorthin um. Kommt stattdessen eine Rückfrage, ist die Runde eröffnet und nichts mehr zu tun.
season-after-round = Der Stand nach Runde { $round }:
season-won = { $count ->
        [0] { $name } ist zu Ende. Kein Spiel wurde gewertet, also gewinnt niemand.
        [one] 🏆 { $names } gewinnt { $name }!
       *[other] 🏆 { $names } teilen sich den Sieg in { $name }!
    }
season-standings = Rangliste
season-record = { $points } Pkt. · { $games ->
        [0] keine Spiele
        [one] 1 Spiel · Platz { $places }
       *[other] { $games } Spiele · Plätze { $places }
    }
season-has-left = ausgestiegen
season-footer = Seite { $page } von { $pages } · Der erste Platz bringt { $win } Punkte, der letzte 0, in gleichen Schritten. Bei Gleichstand wird geteilt.
season-previous = Vorige Seite
season-more = Nächste Seite
season-uncounted = { $name } ist zu Ende, also zählt dieses Spiel nicht mehr für die Saison. Ihr könnt es zu Ende spielen.
season-lost = Der Kanal der Saison { $name } auf { $server } ist gelöscht oder für mich verborgen, also kann ich dort nichts senden und keine Tische eröffnen. Nichts geht verloren, und anderswo sehen die Saison nur die Mitspielenden und die Organisation. Die Organisation kann mir den Kanal wieder zeigen oder /season next in einem anderen Textkanal nehmen. Damit zieht die Saison dorthin um, ohne eine Runde zu überspringen. Wer jenen Kanal sieht, sieht dann auch die Saison.
season-created = Die Anmeldung ist offen. Drücke Mitspielen, um selbst dabei zu sein, und nimm /season start, wenn alle da sind.
season-post-delayed = Die Saison ist gespeichert. Die Anmeldung erscheint, sobald Discord sie annimmt.
season-joined = Du bist bei { $name } dabei, ab Runde { $round }.
season-left = Du hast die Saison verlassen.
season-left-running = Du wirst nicht mehr eingeteilt und behältst deine Punkte. Ein laufendes Spiel geht weiter; mit /game resign verlässt du es.
season-opened = Runde { $round } hat begonnen. Jeder Tisch hat seinen eigenen Thread.
season-opening = Runde { $round } ist ausgelost. Ihre Threads erscheinen, so schnell Discord es erlaubt.
season-closed = Die Saison ist beendet. Laufende Spiele gehen weiter, zählen aber nicht mehr.
season-ask-next = Runde { $round } beenden und Runde { $next } eröffnen? { $tables ->
        [0] Alle Spiele sind zu Ende.
        [one] 1 Spiel ist noch offen. Es geht weiter, zählt aber nur, wenn es vor der Saison endet.
       *[other] { $tables } Spiele sind noch offen. Sie gehen weiter, zählen aber nur, wenn sie vor der Saison enden.
    } Das lässt sich nicht rückgängig machen.
season-ask-end = Die Saison in Runde { $round } beenden? { $tables ->
        [0] Alle Spiele sind zu Ende.
        [one] 1 offenes Spiel zählt dann nicht.
       *[other] { $tables } offene Spiele zählen dann nicht.
    } { $unplayed ->
        [0] Das ist die letzte Runde.
        [one] 1 Runde fällt aus.
       *[other] { $unplayed } Runden fallen aus.
    } Das lässt sich nicht rückgängig machen.
season-ask-call-off = Die Saison absagen? Die Anmeldung schließt, und keine Runde wird gespielt. Das lässt sich nicht rückgängig machen.
season-do-next = Runde { $next } eröffnen
season-do-end = Saison beenden
season-do-call-off = Saison absagen
season-none = Hier gibt es keine Saison. Die Organisation kann mit /season new eine eröffnen.
season-on-server = Eine Saison wird auf einem Server gespielt. Nimm diesen Befehl dort.
season-exists = Dieser Server hat schon eine Saison. Die Organisation kann sie mit /season close beenden.
season-organisers-only = Das darf nur die Organisation: wer im Kanal der Saison das Recht Kanäle verwalten hat oder die Organisationsrolle trägt.
season-needs-name = Die Saison braucht einen sichtbaren Namen.
season-no-such-game = Das Spiel „{ $typed }“ gibt es nicht. Wähle aus { $games }, mit Kommas dazwischen.
season-cannot-post = Discord lässt mich die Anmeldung hier nicht zeigen, also wurde keine Saison eröffnet. Prüfe meine Rechte oder nimm einen anderen Kanal.
season-is-over = Diese Saison ist zu Ende. Die Organisation kann mit /season new eine neue eröffnen.
season-already-in = Du bist in dieser Saison schon dabei.
season-not-in = Du spielst in dieser Saison nicht mit.
season-last-round = Die letzte Runde ist schon ausgelost; zum Einsteigen ist es zu spät.
season-full = Die Saison ist voll: Sie hat Platz für { $most } Personen.
season-has-started = Die Saison läuft schon. /season next eröffnet die nächste Runde.
season-not-started = Die Saison hat noch nicht begonnen. /season start lost die erste Runde aus.
season-too-few = Eine Saison braucht mindestens { $fewest } Personen.
season-moved-on = Die Saison ist seit meiner Frage weitergegangen, also wurde nichts geändert. /season standings zeigt ihren Stand.
season-server-arriving = Discord hat mir die Kanäle dieses Servers noch nicht mitgeteilt. Versuch es in einer Minute noch einmal.
