cmd-hint = Deine besten Züge vergleichen

button-hint = Tipp
button-practise = { $game } üben

hint-title = Der Computer würde spielen
hint-used = { $seat } hat sich einen Tipp geholt.
practice-intro = Hier ist ein Übungsspiel { $game } gegen leichte Computergegner. Lass dir Zeit; /hint schlägt einen Zug vor, und /game cancel beendet es.
practice-begun = Dein Übungsspiel wartet in deinen Direktnachrichten.
no-hints = In einem gewerteten Spiel gibt es keine Tipps. Ein Spiel mit Tipps bekommst du mit /game new rated:False oder mit „Ungewertet spielen“ in der Lobby.
cmd-review = Deine Chancen, Fehler und dein Glück in einem beendeten Spiel ansehen
hint-best = Deine besten Züge
hint-only = Das ist dein einziger Zug
hint-chance = { $percent } % Siegchance
hint-lead = { $points ->
        [0] am Ende etwa gleichauf
       *[other] am Ende etwa { $points } { $ahead ->
            [0] Rückstand
           *[other] Vorsprung
        }
    }
hint-decided = Das Spiel ist so gut wie entschieden, daher zählen hier Punkte.
hint-equal = { $count ->
        [2] Die Züge 1 und { $other } sind etwa gleich gut.
       *[other] Alle drei sind etwa gleich gut.
    }
hint-why = Zug 1 im Vergleich zu Zug 2 – { $changes }
button-review = Analyse
button-look-again = Erneut nachsehen
button-graph = Übersicht
button-in-replay = Stellung nachspielen
review-working = Ich gehe dein Spiel durch: { $percent } %. Das dauert meist keine Minute, dann erscheint die Analyse hier.
review-unfinished = Ein Spiel lässt sich erst nach seinem Ende analysieren. Ein früheres wählst du mit /game review game:.
review-no-foresight = Stellungen in { $game } kann ich nicht beurteilen, daher gibt es keine Analyse.
review-no-moves = Du hast in diesem Spiel keinen eigenen Zug gemacht, daher gibt es nichts zu analysieren.
review-no-games = Du hast noch kein beendetes Spiel, das ich analysieren könnte.
review-failed = Diese Analyse ist mir nicht gelungen. Nenne dem Betreiber dieses Bots bitte die Kennung { $reference }.
practice-running = Du hast noch dieses Übungsspiel. Spiele es erst zu Ende, oder beende es unter Mehr.
coach-remark = 🎓 Besser als „{ $played }“ war „{ $better }“. { $why }
button-take-back = Zurücknehmen
stats-against = { $game } gegen { $level }: { $wins } von { $games } gewonnen
