opt-show = Welche Spiele; ohne Angabe deine
cmd-server = Die Vorgaben dieses Servers zeigen oder ändern (Server verwalten)
opt-threads = Jedes Spiel in einem neuen Thread eröffnen
opt-default-pack = Das vorgegebene Paket, oder house
opt-pack-game = Das Spiel, für das das Paket gilt, falls sein Name auf mehrere passt
opt-organiser = Eine Rolle, die Spiele starten, abbrechen und organisieren darf
opt-no-organiser = Der Organisationsrolle ihre Rechte wieder nehmen
cmd-games = Deine Spiele auflisten, oder die offenen, laufenden oder beendeten dieses Servers

button-join-listed = Beitreten: { $number } · { $game }
button-list-more = Weitere
button-to-list = Zurück zur Liste
pick-finished = Ein Spiel öffnen …

show-mine = Meine
show-open = Mit freiem Platz
show-running = Laufende
show-finished = Beendete
list-open = Spiele mit freiem Platz
list-open-empty = Gerade hat keine Lobby einen Platz für dich. Eröffne eine mit /game new.
list-running = Laufende Spiele
list-running-empty = Hier läuft kein Spiel.
list-finished = Beendete Spiele
list-finished-empty = Noch ist kein Spiel beendet.
listed-lobby = { $pace } · { $free ->
        [one] 1 Platz frei
       *[other] { $free } Plätze frei
    } · { $who }
listed-up = Am Zug: { $who } · der Zug begann
listed-paused = pausiert
listed-overdue = 🐌 überfällig
the-computer = der Computer
language-of-host = die der Person, die das Spiel eröffnet
no-such-default-pack = Ein Paket „{ { $typed } }“ gibt es hier nicht. Nimm house oder eines von: { $names }
server-settings = Tempo: { $pace }
    Ein neuer Thread je Spiel: { $threads ->
        [0] nein
       *[other] ja
    }
    Sprache des Tischs: { $language }
    Vorgegebene Pakete: { $packs }
    Organisationsrolle:
your-games = Deine Spiele
games-yours = ⏳ Wartet auf dich
games-running = Wartet auf andere
games-lobby = Nicht begonnen
games-archived = Archiviert
games-not-installed = Zurzeit nicht installiert, bleibt erhalten
opt-puzzle = Ein Kanal für den täglichen Beitrag mit dem Rätsel
opt-no-puzzle = Den täglichen Rätselbeitrag abschalten
server-puzzle = Täglicher Rätselbeitrag:
puzzle-channel-closed = Dort kann ich nichts posten. In dem Kanal brauche ich „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“.
