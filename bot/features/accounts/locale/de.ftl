cmd-settings = Deine Einstellungen zeigen oder ändern
opt-dm = Deine Züge als Direktnachricht erhalten
opt-language = Die Sprache deiner privaten Nachrichten
opt-timezone = Deine Stadt, dein Land oder deine Zeitzone, etwa München, MEZ oder UTC+2
opt-quiet = Stunden ohne Benachrichtigung, etwa 22-7, oder aus
cmd-away = Deine Uhren und Benachrichtigungen in allen Spielen anhalten
opt-days = Für wie viele Tage, bis 21; 0 heißt, du bist zurück
cmd-privacy = Ansehen, herunterladen oder löschen, was über dich gespeichert ist
opt-text = Die ganze Stellung als Text in jeder Ansicht, etwa für Screenreader

button-download = Meine Daten herunterladen
button-delete = Meine Daten löschen
button-delete-now = Jetzt alles löschen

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
    Trainer: { $coach ->
        [on] in jedem Spiel allein gegen den Computer
        [off] aus
       *[practice] in Übungsspielen
    }
away = { $seat } ist abwesend, mit angehaltener Uhr, bis
you-are-away = Deine Uhren und Benachrichtigungen ruhen in allen Spielen bis
you-are-back = Willkommen zurück. Deine Uhren laufen wieder.
privacy-title = Was Spielleiter speichert
privacy = Deine Discord-ID und deinen Anzeigenamen; deine Einstellungen (Sprache, DMs, Zeitzone, Ruhezeit, Abwesenheit, Text, Trainer); und je Spiel Server und Kanal, deine Züge, Notizen und Daueraufträge, deine Bedenkzeit, dein Ergebnis und auf Wunsch deine Analyse; Einladungen; deine Lektionen, privaten Spiele und per DM geschickten Pakete; deine Versuche bei Rätseln; deine Bilanz gegen den Computer; deine Wertung; und deine Plätze und Punkte in Saisons.
    
    Das dient nur deinen Spielen und ihrer Statistik. Deine Chatnachrichten kann ich nicht lesen, und DMs schicke ich nur auf Wunsch oder wenn der Kanal deines Spiels verloren ist. Einstellungen, Pakete, Ergebnisse und Saisons eines Servers lösche ich 30 Tage, nachdem ich dort entfernt wurde.
    
    Löschen entfernt all das. Deine Plätze werden anonym, und der Computer spielt sie weiter. Gesendete Nachrichten bleiben in Discord, und die Sicherungen des Betreibers verfallen binnen 7 Tagen.
report-problems = Ein Problem melden
no-contact = Wende dich an die Person, die diesen Bot eingeladen hat.
your-data = Das ist alles, was über dich gespeichert ist.
ask-delete = Deine Einstellungen, Notizen und Statistik löschen und deine Plätze in allen Spielen abgeben? Das lässt sich nicht zurücknehmen.
deleted = Alles über dich ist gelöscht.
bad-timezone = Die Zeitzone „{ $typed }“ kenne ich nicht. { $count ->
        [0] Tippe dein Land, eine große Stadt in deiner Nähe oder einen Abstand wie UTC+2 und wähle aus der Liste.
       *[other] Am ehesten passt: { $close }. Tippe einen Namen und wähle aus der Liste.
    }
bad-offset = Keine Zeitzone hat den Abstand „{ $typed }“. Möglich ist UTC-12 bis UTC+14, in vollen Stunden oder mit :30 oder :45.
timezone-ambiguous = „{ $typed }“ passt zu mehreren Zeitzonen; ich habe { $city } genommen. Für eine andere, etwa { $others }, tippe es noch einmal und wähle aus der Liste.
timezone-place = { $place }, dort ist es jetzt { $time } Uhr ({ $offset }{ $changes ->
        [0] {""}
       *[other] , folgt der Sommerzeit
    })
timezone-offset = { $offset }, dort ist es jetzt { $time } Uhr. Ein fester Abstand folgt nicht der Sommerzeit; eine Stadt oder ein Land schon.
timezone-no-summer-time = folgt nicht der Sommerzeit
back = { $seat } ist zurück.
opt-coach = Ein Hinweis bei jedem klaren Fehler, in Spielen allein gegen den Computer
