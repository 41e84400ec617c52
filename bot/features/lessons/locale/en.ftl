cmd-learn = Learn a game in a few short lessons

button-begin-lesson = Start lesson { $number }
button-resume-lesson = Go on with lesson { $number }
button-next-lesson = Next lesson
button-lesson-again = Try again
pick-lesson = Or pick a lesson

learn-title = Which game would you like to learn?
learn-intro = A lesson takes about two minutes, and only you see it.
learn-progress = { $game } · { $done } of { $all } lessons
lesson-heading = Lesson { $number } of { $all } · { $title }
lessons-offered = New to { $game }? It has { $count } lessons of about two minutes each, which only you see. Your seat is kept, and /learn finds them later.
no-lessons = This game has no lessons. /rules explains it.
stats-lessons = Lessons: { $counts }
