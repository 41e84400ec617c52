## Inviting
opt-name = Ein Titel für dieses Spiel
opt-players = Erwähne, wen du einlädst; sonst kann niemand beitreten
cmd-remove = Jemanden aus der Lobby nehmen (Gastgeber)
opt-removed = Wen
by-invitation = Auf Einladung
all-invited-seated = Niemand wird mehr erwartet.
you-are-invited = { $name } lädt dich zu diesem Spiel ein. Dein Platz ist reserviert: Drücke Mitspielen oder sage in der Lobby mit Verlassen ab.
invitation-only = Dieses Spiel ist nur für Eingeladene, und du hast keine Einladung oder hast abgesagt. Mit /games show:open findest du einen freien Platz.
you-were-removed = Der Gastgeber hat dich aus dieser Lobby genommen, daher kannst du ihr nicht wieder beitreten.
person-removed = Die Person ist aus der Lobby und kann ihr nicht wieder beitreten.
cannot-remove-host = Der Gastgeber lässt sich nicht entfernen. Deinen eigenen Platz gibst du mit /game leave auf.
nobody-seated = Noch hat kein Mensch einen Platz.
mention-people = „{ { $typed } }“ erkenne ich nicht als Person. Tippe @ und wähle jede aus Discords Liste.
invite-on-a-server = Einladen kannst du nur auf einem Server.
hosted-by = Gastgeber
host-has-your-seat = Auf dem letzten Platz sitzt noch der Gastgeber. Bitte ihn, Verlassen zu drücken, und versuche es dann noch einmal.
invite-others = Du hast ohnehin einen Platz. Erwähne die Leute, mit denen du spielen möchtest.
invite-no-bot = Ein Bot kann keinen Platz einnehmen. Füge in der Lobby einen Computer hinzu.
too-many-guests = Das sind zu viele: { $game } hat { $most } Plätze, und einer davon ist deiner.

## Finding
opt-show = Welche Spiele; ohne Angabe deine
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
list-on-a-server = Diese Liste gehört zu einem Server. Frag dort danach.
listed-lobby = { $pace } · { $free ->
        [one] 1 Platz frei
       *[other] { $free } Plätze frei
    } · { $who }
listed-up = Am Zug: { $who } · der Zug begann
listed-paused = pausiert
listed-overdue = 🐌 überfällig
the-computer = der Computer
button-join-listed = Beitreten: { $number } · { $game }
button-list-more = Weitere
button-replay = Nachspielen
button-to-list = Zurück zur Liste
pick-finished = Ein Spiel öffnen …
cmd-replay = Durch die Stellungen eines Spiels blättern
opt-replayed = Welches Spiel; ohne Angabe das dieses Kanals
no-such-replay = Ich finde kein Spiel „{ { $typed } }“. Wähle eines aus der Liste oder suche weiter zurück mit /games show:finished.

## A server's settings
cmd-server = Die Vorgaben dieses Servers zeigen oder ändern (Server verwalten)
opt-threads = Jedes Spiel in einem neuen Thread eröffnen
opt-default-pack = Das vorgegebene Paket, oder house
opt-pack-game = Das Spiel, für das das Paket gilt, falls sein Name auf mehrere passt
opt-organiser = Eine Rolle, die Spiele starten, abbrechen und organisieren darf
opt-no-organiser = Der Organisationsrolle ihre Rechte wieder nehmen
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
thread-not-permitted = Discord lässt mich hier keinen Thread öffnen. Gib mir in diesem Kanal die Rechte „Kanal anzeigen“ und „Öffentliche Threads erstellen“ oder nutze thread:False.
thread-name-blocked = Der AutoMod dieses Servers hat den Namen des Threads blockiert. Wähle einen anderen Namen oder nutze thread:False.
thread-refused = Discord hat den Thread abgelehnt: { $reason } (Code { $code }). Mit thread:False öffnet das Spiel in diesem Kanal.
guests-shut-out = Eingeladen, aber ohne Zugang zu diesem Kanal: { $who }. Gib den Kanal frei oder zieh mit /game move um.
guest-unnamed = Gast { $number }
guest-invited = { $name } (eingeladen)
