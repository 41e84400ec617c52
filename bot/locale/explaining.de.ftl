## Before a move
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
numbered-choice = { $count ->
        [1] So machen
       *[other] Wahl { $number }
    }
button-details = Details
button-details-back = ◀ Details { $page } von { $pages }
button-details-on = Details { $page } von { $pages } ▶
order-given = Dauerauftrag erteilt: { $order }
