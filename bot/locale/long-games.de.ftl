## Buttons
button-orders = Daueraufträge
button-notes = Notizen
button-snooze = Später erinnern
button-slower = Mit 1 Tag je Entscheidung weiter
button-resume = Fortsetzen
button-keep = Offen lassen
button-stand-in = Computer soll den Platz halten
button-reclaim = Meinen Platz zurücknehmen
button-take-seat = Platz übernehmen
button-resign = Aufgeben
button-download = Meine Daten herunterladen
button-delete = Meine Daten löschen
button-delete-now = Jetzt alles löschen
pick-cancel = Einen Auftrag löschen …
done = Erledigt.

## Pace
pace-line = Tempo: { $pace }
pace-changed = { $seat } hat das Tempo geändert: { $pace }. Alle Uhren beginnen neu.
same-pace = Das ist schon das Tempo.
due = Fällig
table-ahead = Kann vorab antworten: { $who }
table-held = Der Computer hält den Platz von { $who }.
table-paused = Pausiert: Keine Uhr läuft.
reminder = Du bist noch am Zug.
last-warning = Letzte Warnung: Deine Zeit ist fast um. Danach dürfen die anderen den Computer für dich spielen lassen.
nudge = { $rival } erinnert dich daran, dass du am Zug bist.
overdue = { $seat } ist überfällig. Die Mehrheit der anderen kann den Computer den Platz halten lassen oder /game replace nutzen.
silent-hour = Seit einer Stunde hat niemand gezogen. Machen wir langsamer weiter?
snoozed = Deine Uhr läuft weiter. Ich erinnere dich
not-waiting-for-you = Diese Erinnerung gilt keinem Zug, den du gerade hast.
you-nudged = Die Erinnerung geht raus; bei Abwesenheit oder Ruhezeit erst danach.
nobody-to-nudge = Für niemanden sonst läuft gerade eine Uhr.
nudged-already = An diesem Tisch wurde gerade erst erinnert. Versuche es in { $minutes } Minuten wieder.
paused = { $seat } hat das Spiel pausiert. Züge zählen weiter, aber keine Uhr läuft.
resumed = { $seat } hat das Spiel fortgesetzt.
you-paused = Das Spiel ist pausiert.
you-resumed = Das Spiel geht weiter.
paused-already = Das Spiel ist schon pausiert.
not-paused = Das Spiel ist nicht pausiert.
idle-warning = Hier ist lange nichts geschehen. In { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } archiviere ich das Spiel; es lässt sich danach fortsetzen.
status-archived = Das Spiel ist archiviert. Wer mitspielt, kann es mit /game resume wieder öffnen.
away = { $seat } ist abwesend, mit angehaltener Uhr, bis
back = { $seat } ist zurück.
you-are-away = Deine Uhren und Benachrichtigungen ruhen in allen Spielen bis
you-are-back = Willkommen zurück. Deine Uhren laufen wieder.
bad-quiet = „{ { $typed } }“ verstehe ich nicht als Ruhezeit. Schreibe 22-7, 22:00-07:00, 10pm-7am oder aus.
quiet-too-long = Eine Ruhezeit dauert bis zu { $hours } Stunden; { $quiet } passt nicht dazu.

## Seats
vote-open = Eine Abstimmung wartet auf dich: siehe Mehr.
no-vote-for-you = Darüber stimmst du nicht mit ab.
carried-stand-in = Der Computer hält jetzt den Platz.
carried-replace = Der Platz ist angeboten; er wechselt, sobald angenommen wird.
stand-in = Der Computer hält den Platz von { $seat }. Zurücknehmen geht jederzeit.
reclaimed = { $seat } ist zurück am Tisch.
seat-held = Der Computer hält deinen Platz. Nimm ihn zurück, um zu spielen.
seat-is-yours = Dein Platz gehört dir schon.
seat-offered = Dir wird der Platz von { $seat } angeboten. Du riskierst nichts: Keine Niederlage zählt für deine Statistik oder Wertung.
replaced = { $seat } übernimmt den Platz von { $name }.
not-your-offer = Dieser Platz wurde jemand anderem angeboten.
computer-holds-it = Diesen Platz spielt schon der Computer.
newcomer-seated = Diese Person hat in diesem Spiel schon einen Platz.
no-such-player = „{ { $typed } }“ ist nicht genau einer der Mitspieler: { $names }.
replace-in-channel = Nutze das im Kanal des Spiels, wo der Platz angenommen werden kann.
no-bots = Ein Bot kann keinen Platz übernehmen. Ohne Angabe hält ihn der Computer.
ask-resign = { $game } aufgeben? Der Computer übernimmt deinen Platz endgültig, und du wirst als Letzter gewertet.
you-resigned = Du hast aufgegeben.

## Rewinding
ask-rewind = Zurück an den Anfang welches Zuges? Alle müssen zustimmen.
carried-rewind = Das Spiel ist zurückgesetzt.
nothing-to-rewind = Es hat noch niemand einen Zug gespielt.
rewind-gone = Dieser Zug gehört nicht mehr zum Spiel.
rewind-other-rules = Seit diesem Zug wurden die Regeln korrigiert; ich kann ihn nicht wiederherstellen.

## Orders, notes and lists
your-orders = Deine Daueraufträge
no-orders = Keine.
your-notes = Deine Notizen
notes-hint = Nur du siehst sie, in deiner Ansicht.
notes-saved = Deine Notizen sind gespeichert.
notes-too-long = Notizen fassen { $limit } Zeichen, diese haben { $length }. Deine alten bleiben unverändert.
since-your-move = Punkte seit deinem letzten Zug: { $changes }
your-games = Deine Spiele
games-yours = ⏳ Wartet auf dich
games-running = Wartet auf andere
games-lobby = Nicht begonnen
games-archived = Archiviert

## Privacy
privacy-title = Was Spielleiter speichert
privacy = Deine Discord-ID und deinen Anzeigenamen; deine Einstellungen (Sprache, DMs, Zeitzone, Ruhezeit, Abwesenheit); und je Spiel Server und Kanal, deine Züge, Notizen und Daueraufträge, deine Bedenkzeit und dein Ergebnis; Einladungen; deine Wertung; und deine Plätze und Punkte in Saisons.
    
    Das dient nur deinen Spielen und ihrer Statistik. Deine Chatnachrichten kann ich nicht lesen, und DMs schicke ich nur auf Wunsch oder wenn der Kanal deines Spiels verloren ist. Einstellungen, Pakete, Ergebnisse und Saisons eines Servers lösche ich 30 Tage, nachdem ich dort entfernt wurde.
    
    Löschen entfernt all das. Deine Plätze werden anonym, und der Computer spielt sie weiter. Gesendete Nachrichten bleiben in Discord, und die Sicherungen des Betreibers verfallen binnen 7 Tagen.
report-problems = Ein Problem melden
no-contact = Wende dich an die Person, die diesen Bot eingeladen hat.
your-data = Das ist alles, was über dich gespeichert ist.
ask-delete = Deine Einstellungen, Notizen und Statistik löschen und deine Plätze in allen Spielen abgeben? Das lässt sich nicht zurücknehmen.
deleted = Alles über dich ist gelöscht.

## Votes, seats and places that have changed
vote-lapsed = Die Abstimmung ist verfallen; das Spiel geht unverändert weiter.
offer-lapsed = Das Angebot für den Platz ist verfallen. Mit /game replace lässt es sich erneuern.
ask-stand-in = Soll der Computer ab jetzt für dich spielen? Du kannst den Platz jederzeit zurücknehmen, aber seine Züge gelten, und macht er mehr als die Hälfte, wirst du Letzter.
last-person = Außer dir spielt gerade kein Mensch; das Spiel kann einfach auf dich warten. Nutze /game pause.
channel-taken-move = In diesem Kanal ist ein anderes Spiel offen. Nutze /game move in einem freien Kanal und setze das Spiel dort fort.
table-away = { $who } ist abwesend bis
answer-ahead-below = Die Frage ist noch nicht bei dir. Mit den Knöpfen unten kannst du vorab antworten.
thread-was-locked = Der Thread des Spiels wurde gesperrt, daher kommen deine Züge jetzt hierher. Der Tisch kehrt zurück, sobald er entsperrt ist, oder nutze /game move in einem anderen Kanal.
