button-snooze = Später erinnern
button-slower = Mit 1 Tag je Entscheidung weiter
button-resume = Fortsetzen
button-keep = Offen lassen

pace-live = Live
pace-12h = 12 Stunden je Entscheidung
pace-1d = 1 Tag je Entscheidung
pace-3d = 3 Tage je Entscheidung
pace-changed = { $seat } hat das Tempo geändert: { $pace }. Alle Uhren beginnen neu.
same-pace = Das ist schon das Tempo.
reminder = Du bist noch am Zug.
last-warning = Letzte Warnung: Deine Zeit ist fast um. Danach dürfen die anderen den Computer für dich spielen lassen.
overdue = { $seat } ist überfällig. Die Mehrheit der anderen kann den Computer den Platz halten lassen oder /game replace nutzen.
silent-hour = Seit einer Stunde hat niemand gezogen. Machen wir langsamer weiter?
not-waiting-for-you = Diese Erinnerung gilt keinem Zug, den du gerade hast.
nobody-to-nudge = Für niemanden sonst läuft gerade eine Uhr.
nudged-already = An diesem Tisch wurde gerade erst erinnert. Versuche es in { $minutes } Minuten wieder.
paused = { $seat } hat das Spiel pausiert. Züge zählen weiter, aber keine Uhr läuft.
resumed = { $seat } hat das Spiel fortgesetzt.
paused-already = Das Spiel ist schon pausiert.
not-paused = Das Spiel ist nicht pausiert.
idle-warning = Hier ist lange nichts geschehen. In { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } archiviere ich das Spiel; es lässt sich danach fortsetzen.
bad-quiet = „{ { $typed } }“ verstehe ich nicht als Ruhezeit. Schreibe 22-7, 22:00-07:00, 10pm-7am oder aus.
quiet-too-long = Eine Ruhezeit dauert bis zu { $hours } Stunden; { $quiet } passt nicht dazu.
away-too-long = { $seat } ist seit 21 Tagen am Stück abwesend. Die Mehrheit der anderen kann den Platz vom Computer halten lassen oder /game replace nutzen.
nudge = { $rival } erinnert dich daran, dass du am Zug bist.
snoozed = Deine Uhr läuft weiter. Ich erinnere dich
you-nudged = Die Erinnerung geht raus; bei Abwesenheit oder Ruhezeit erst danach.
you-paused = Das Spiel ist pausiert.
you-resumed = Das Spiel geht weiter.
pace-line = Tempo: { $pace }
