cmd-replay = Durch die Stellungen eines Spiels blättern

button-replay = Nachspielen

replay-title = { $turn ->
        [0] Der Aufbau · { $turns ->
                [0] noch kein Zug gespielt
                [one] 1 Zug folgt
               *[other] { $turns } Züge folgen
            }
       *[other] Zug { $turn } von { $turns } · { $seat }
    }
replay-first = Anfang
replay-previous = Zurück
replay-next = Vor
replay-last = Ende
replay-overview = Übersicht
replay-pick-view = Sicht wechseln …
replay-as-spectator = Aus Sicht des Publikums
replay-as-seat = Aus Sicht von { $seat }
replay-whisper = Nur für { $seat }: { $line }
replay-cut-short = Die Regeln wurden seither korrigiert; spätere Züge kann ich nicht wiederherstellen.
replay-share = Diese Stellung posten
replay-from-here = Ab hier nachspielen
replay-posted-by = { $name } zeigt diese Stellung.
replay-posted = { $here ->
        [0] Im Kanal des Spiels gepostet.
       *[other] Gepostet.
    }{ $hidden ->
        [0] { "" }
       *[other] { " " }Das Spiel kann noch weitergehen, daher zeigt der Beitrag nur, was das Publikum sieht.
    }
replay-turn-changed = Dieser Zug hat sich geändert, seit du ihn geöffnet hast; nichts wurde gepostet. Blättere noch einmal dorthin.
replay-private = Nicht alle sehen den Kanal dieses Spiels, daher darf es anderswo nur posten, wer mitgespielt hat. Öffne den Rückblick in jenem Kanal, um es dort zu posten.
replay-may-not-post = Du darfst in diesem Kanal nicht schreiben, daher poste ich dort nicht für dich.
replay-cannot-post = Discord lässt mich in diesem Kanal nicht posten. Öffne den Rückblick in einem anderen und poste dort.
replay-unseen = In diesem Zug geschah nichts, was diese Sicht sehen konnte.
replay-everything = Mit den Geheimnissen aller
ask-play-from = Du spielst privat auf dem Platz von { $seat } weiter; was du nicht wissen konntest, wird neu verteilt. Wähle einen anderen Platz, oder beginne mit der Stufe des Computers.
play-from-replaces = Du hast in diesem Spiel noch ein unfertiges „Ab hier spielen“. Ein neues löscht es.
button-to-unfinished = Zum unfertigen Spiel
play-from-gone = Ab dieser Stellung lässt sich nicht spielen. Wähle beim Nachspielen eine andere.
play-from-not-yet = Weiterspielen kannst du aus einem beendeten Spiel, oder aus deinem eigenen allein gegen den Computer.
