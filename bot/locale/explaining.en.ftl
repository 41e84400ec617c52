## Before a move
then-hidden = What follows depends on something that is still hidden.
your-score = Your score: { $before } → { $after }
type-again = Nothing is played yet. Press the button, or send the same move again.
pick-exactly = Choose { $min } …

## Since your last move
catch-up = Since your last move
so-far = So far
score-change = { $name } { $sign }{ $points }
goal-heading = The goal
button-log-start = To the start
pick-round = Jump to a round …

## Why a player scored what they did
cause = { $sign }{ $points } { $cause }
no-points = Nothing scored.
numbered-choice = { $count ->
        [1] Do this
       *[other] Choice { $number }
    }
button-details = Details
button-details-back = ◀ Details { $page } of { $pages }
button-details-on = Details { $page } of { $pages } ▶
order-given = Standing order given: { $order }
