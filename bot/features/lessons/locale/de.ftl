cmd-learn = Ein Spiel in wenigen kurzen Lektionen lernen

button-begin-lesson = Lektion { $number } beginnen
button-resume-lesson = Lektion { $number } fortsetzen
button-next-lesson = Nächste Lektion
button-lesson-again = Noch einmal
pick-lesson = Oder wähle eine Lektion

learn-title = Welches Spiel möchtest du lernen?
learn-intro = Eine Lektion dauert etwa zwei Minuten, und nur du siehst sie.
learn-progress = { $game } · { $done } von { $all } Lektionen
lesson-heading = Lektion { $number } von { $all } · { $title }
lessons-offered = Neu bei { $game }? Es gibt { $count } Lektionen von je etwa zwei Minuten, die nur du siehst. Dein Platz bleibt dir, und mit /learn findest du sie auch später.
no-lessons = Für dieses Spiel gibt es keine Lektionen. /rules erklärt es.
stats-lessons = Lektionen: { $counts }
