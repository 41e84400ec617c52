## Before a move
grave-mark = hat ernste Folgen
take-care = Achtung: { $warnings }.
then-hidden = Was dann folgt, hängt von etwas noch Verdecktem ab.
your-score = Dein Stand: { $before } → { $after }
type-again = Noch ist nichts gespielt. Drücke den Knopf oder sende denselben Zug noch einmal.
pick-exactly = Wähle { $min } …

## Since your last move
catch-up = Seit deinem letzten Zug
so-far = Bisher
score-change = { $name } { $sign }{ $points }
goal-heading = Das Ziel
button-log-start = Zum Anfang
pick-round = Zu einer Runde springen …

## Why a player scored what they did
cause = { $sign }{ $points } { $cause }
no-points = Nichts gewertet.
