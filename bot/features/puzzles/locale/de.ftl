cmd-puzzle = Finde den besten Zug in der heutigen Stellung
button-puzzle = Rätsel des Tages
button-puzzle-share = Teilen

stats-streak = Rätselserie: { $streak }
puzzle-title = Rätsel { $date } · { $game }
puzzle-task = 🧩 Eine Entscheidung ist hier weit besser als jede andere. { $left ->
        [one] Das ist dein letzter Versuch.
       *[other] Du hast { $left } Versuche.
    }
puzzle-wrong = ❌ Nicht das Beste: { $move }. Die Stellung ist zurückgesetzt.
puzzle-harmless = ↩️ Das schiebt die Entscheidung nur auf und kostet keinen Versuch. Die Stellung ist zurückgesetzt.
puzzle-solved = ✅ Im { $tries }. Versuch gelöst! Deine Serie: { $streak ->
        [one] 1 Tag
       *[other] { $streak } Tage
    }.
puzzle-missed = ❌ Das war dein letzter Versuch. Morgen gibt es ein neues Rätsel.
puzzle-over = Der Tag dieses Rätsels ist vorbei, und ein neues wartet.
puzzle-shared = 🧩 { $title } · { $name } { $marks }{ $streak ->
        [0] {""}
       *[other] {" "}· Serie { $streak }
    }
puzzle-invitation = Du bist { $name }. Finde in drei Versuchen die eine Entscheidung, die weit besser ist als jede andere.
puzzle-yesterday = Die Lösung von gestern · { $game }
puzzle-solvers = { $count ->
        [0] Hier hat es niemand gelöst
       *[other] Von { $count } gelöst
    }
