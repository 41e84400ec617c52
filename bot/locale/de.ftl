## Buttons
button-join = Mitspielen
button-leave = Verlassen
button-dm = Züge per DM
button-dm-off = Keine DMs für dieses Spiel
button-computer = Computer dazu
button-no-computer = Computer weg
button-start = Starten
button-cancel = Abbrechen
button-turn = Zug machen
button-view = Meine Ansicht
button-log = Verlauf
button-rules = Regeln
button-more = Mehr
button-back = Zurück
button-undo = Rückgängig
button-rematch = Revanche
button-to-panel = Zurück zum Spiel
button-earlier = Früher
button-later = Später
button-page-back = ◀ Seite { $page } von { $pages }
button-page-on = Seite { $page } von { $pages } ▶
button-number = Zahl eingeben: { $min } bis { $max }
button-agree = Zustimmen
button-refuse = Ablehnen
pick-one = Wähle …
pick-several = Wähle { $min } bis { $max } …
pick-topic = Weitere Regeln …

## The lobby
lobby-title = { $game } · wer spielt mit?
lobby-seats = { $seated } am Tisch · für { $fewest } bis { $most }
lobby-options = Einstellungen
host = Gastgeber
by-dm = per DM
unofficial = Dieser Bot ist inoffiziell.
house-pack = Das Material des Hauspakets ist unser eigener Entwurf, nicht das veröffentlichte.
own-pack = Material: das Paket „{ { $name } }“ dieses Servers.
lobby-open = Deine Lobby ist offen. Drücke Starten, wenn alle da sind.
lobby-open-solo = Deine Lobby ist offen. Setze Computer dazu und drücke Starten.
lobby-closed = Die Lobby für { $game } ist geschlossen.
lobby-begun = { $game } hat begonnen. Sitzreihenfolge: { $seats }.
commitment = Hash der Mischung: { $hash }
joined = Du hast einen Platz.
left = Du hast die Lobby verlassen.
level-easy = leicht
level-normal = normal
level-strong = stark
about-easy = Spielt wie ein Anfänger
about-normal = Folgt guten Faustregeln
about-strong = Rechnet voraus und braucht manchmal einen Moment
change-level = Stärke eines Computers ändern
thinking = { $who } denkt nach …
computer-added = Ein Computerspieler sitzt jetzt mit am Tisch.
computer-removed = Ein Computerspieler ist gegangen.
started = Das Spiel hat begonnen.
rematch-open = Die Lobby für die Revanche ist offen.
dm-on = Deine Züge in diesem Spiel kommen als Direktnachricht.
dm-off = Du wirst im Kanal erwähnt, wenn du am Zug bist.

## The table and the panel
table-waiting = { $game } · am Zug: { $who }
table-posted = Der Tisch steht wieder am Ende des Kanals.
table-moved-down = Der Tisch ist weitergezogen.
waiting-for = Wir warten auf { $seats }.
watching = Du spielst hier nicht mit; das ist die Ansicht für Zuschauer.
earlier-in-log = … mehr im Verlauf
final-mark = lässt sich nicht zurücknehmen
final-standings = Endstand
seed-shown = Der Startwert der Mischung war { $seed }
to-channel = Zum Tisch
log-title = { $game } · Verlauf
log-range = Einträge { $first } bis { $last } von { $all }
which-game = Welches Spiel?
which-game-to-play = Das passt zu mehreren Spielen, deshalb wurde nichts gespielt. Öffne das richtige:
dm-closed = Ich kann { $seat } keine Direktnachrichten schicken und erwähne deshalb hier. Für einen neuen Versuch: DMs von diesem Server erlauben und /settings dm:True.
channel-lost = Ich kann im Kanal dieses Spiels nicht schreiben. Spiel hier oder per DM weiter. Nutze dort /game show, wenn das behoben ist, oder /game move in einem anderen Kanal.

## Votes
vote-counted = Deine Antwort ist gezählt: { $agreed } von { $needed } nötigen stimmen zu.
vote-failed = Der Vorschlag wurde abgelehnt; das Spiel geht unverändert weiter.
vote-closed = Diese Abstimmung ist beendet.

## Refusals
status-lobby = Das Spiel hat noch nicht begonnen.
status-running = Das Spiel hat schon begonnen.
status-over = Das Spiel ist vorbei.
status-cancelled = Das Spiel wurde abgebrochen.
not-started = Das Spiel hat noch nicht begonnen.
game-cancelled = Das Spiel ist abgebrochen.
not-seated = Du hast in diesem Spiel keinen Platz.
already-seated = Du hast schon einen Platz.
table-full = Alle { $most } Plätze sind besetzt.
no-computer = Es sitzt kein Computerspieler am Tisch.
too-few = Dieses Spiel braucht mindestens { $fewest } Spieler. Lade jemanden ein oder setze einen Computer dazu.
host-only = Das kann nur der Gastgeber oder die Organisation („Kanäle verwalten“ oder die Organisationsrolle).
channel-taken = Hier läuft schon ein Spiel. /game show zeigt es; für ein weiteres nutze /game new mit thread:True.
no-game-here = In diesem Kanal gibt es kein Spiel. Eröffne eins mit /game new.
no-games = Du bist in keinem Spiel. Eröffne eins mit /game new.
no-such-game = Dieses Spiel gibt es hier nicht, oder du hast darin keinen Platz mehr.
no-such-variant = { $game } hat keine Variante „{ { $typed } }“. Es gibt: { $variants }.
no-thread-here = Einen neuen Thread kann ich nur aus einem Textkanal eröffnen.
stale-control = Dieser Knopf war veraltet; es wurde nichts gespielt. So steht es jetzt.
not-your-control = Dieser Knopf gehört zu einem anderen Platz.
unknown-control = Diesen Knopf kenne ich nicht. Mit /turn bekommst du eine neue Ansicht.
press-again = Das hat zu lange gedauert; drücke bitte noch einmal.
missing-permissions = Mir fehlen in diesem Kanal diese Rechte: { $missing }.
view-channel = Kanal ansehen
send-messages = Nachrichten senden
send-messages-in-threads = Nachrichten in Threads senden
create-public-threads = Öffentliche Threads erstellen
embed-links = Links einbetten
attach-files = Dateien anhängen
fault = Bei mir ist etwas schiefgegangen. Dein Spiel ist sicher: /turn zeigt den Stand. Kennung: { $reference }
computer-fault = Dein Zug ist gespeichert, aber ich konnte nicht weiterspielen und versuche es erneut. Kennung: { $reference }

## You
game-for = { $game } · { $fewest } bis { $most } Spieler
settings = Züge per DM: { $dm ->
        [0] aus
       *[other] an
    }
    Sprache: { $language }
    Zeitzone: { $timezone }
    Ruhezeit: { $quiet }
    Die Stellung als Text: { $text ->
        [0] unter Details
       *[other] in jeder Ansicht
    }
help = Ich kümmere mich um Regeln, Geheimnisse und Punkte.
    
    `/game new` eröffnet eine Lobby, hier oder in einer DM mit mir.
    Bist du dran, drücke **Zug machen** oder nutze `/turn`: Diese Ansicht siehst nur du.
    `/play` nimmt einen getippten Zug, `/undo` holt einen zurück.
    `/settings dm:True` schickt dir deine Züge als Direktnachricht.

## Limits and faults
too-fast = Mehr als { $limit } Eingaben pro Sekunde sind zu viel; diese hat nichts bewirkt.
too-many-games = Du bist in { $limit } offenen Spielen; mehr geht nicht. Beende oder verlasse erst eins.
server-not-allowed = Dieser Bot ist privat: Er dient nur den Servern, die sein Betreiber eingetragen hat.
cannot-save = Ich kann gerade nichts speichern, weil meine Festplatte voll oder meine Datenbank gestört ist; es wurde nichts gespielt. Versuche es bitte später.
which-game-to-move = Welches Spiel soll in diesen Kanal umziehen?
nothing-to-move = Du hast kein Spiel in einem anderen Kanal.
cannot-move-there = Ein Spiel kann in einen anderen Kanal seines Servers umziehen, oder auf einen anderen Server, wenn sein Kanal verloren ist.
table-moved = Das Spiel ist jetzt in diesem Kanal.
lobby-changed = Die Lobby hat sich gerade geändert; der Klick hat nichts bewirkt.
button-make-rated = Gewertet spielen
button-make-friendly = Ungewertet spielen
about-rated = Gewertet: zählt für die Rangliste, ohne Tipps
about-friendly = Freundschaftsspiel: ungewertet, mit Tipps
kind-rated = Gewertetes Spiel
kind-friendly = Freundschaftsspiel
