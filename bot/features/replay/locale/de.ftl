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
