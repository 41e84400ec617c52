cmd-puzzle = Find the best move in today's position
button-puzzle = Today's puzzle
button-puzzle-share = Share

stats-streak = Puzzle streak: { $streak }
puzzle-title = Puzzle { $date } · { $game }
puzzle-task = 🧩 One decision here is far better than any other. { $left ->
        [one] This is your last try.
       *[other] You have { $left } tries.
    }
puzzle-wrong = ❌ Not the best: { $move }. The position is set back.
puzzle-harmless = ↩️ That only puts the decision off, and costs no try. The position is set back.
puzzle-solved = ✅ Solved at try { $tries }! Your streak: { $streak ->
        [one] 1 day
       *[other] { $streak } days
    }.
puzzle-missed = ❌ That was your last try. There is a new puzzle tomorrow.
puzzle-over = This puzzle's day is over, and a new one is waiting.
puzzle-shared = 🧩 { $title } · { $name } { $marks }{ $streak ->
        [0] {""}
       *[other] {" "}· streak { $streak }
    }
puzzle-invitation = You are { $name }. Find the one decision that is far better than any other, in three tries.
puzzle-yesterday = Yesterday's answer · { $game }
puzzle-solvers = { $count ->
        [0] Nobody here solved it
       *[other] Solved by { $count }
    }
