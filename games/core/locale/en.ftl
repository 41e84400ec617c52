language-name = English
default-name = Player { $number }
number = { $value }
two-sentences = { $first } { $second }
listed = { $first } and { $last }
confirm-move = Is this your move?
end-turn = End turn
standings = Standings
own-text = Not enforced: “{ $text }”
own-text-of = { $name }: { $text }
own-texts-heading = Card text that is not enforced
text-not-enforced = { $count ->
        [one] 1 card of this pack has
       *[other] { $count } cards of this pack have
    } text that is not enforced. A panel's Details lists them.

forced = No choice for { $seat }: { $why }.
line-and-why = { $line } ({ $why })
seat-and-why = { $seat } ({ $why })
passed = { $seat } passes.
several-passed = { $who }: pass.
decided = { $seat } has decided.
several-decided = Decided: { $who }.
took-back = { $seat } takes back a move.
won = { $count ->
    [0] Nobody wins.
    [one] { $seats } wins!
   *[other] The win is shared: { $seats }.
}

game-over = The game is over.
not-your-turn = You have nothing to decide now. Waiting for { $seats }.
nothing-to-choose = There is nothing to choose for that now.
move-too-long = A move has at most { $limit } characters.
move-incomplete = That is only the start of a move. { $prompt } ({ $choices })
extra-words = “{ $move }” is already a whole move; “{ $extra }” does not belong to it.
unknown-word = “{ $word }” is not a choice here. { $offer }
ambiguous-word = “{ $word }” could mean { $choices }. Type more of it.
no-such-combination = That combination is not possible. { $offer }
you-can-use = You can use: { $choices }.
named-too-often = You named “{ $word }” { $named } times, but can have it only { $there }×.
wrong-count = Choose from { $min } to { $max }; you named { $named }.
wrong-number = This needs a whole number from { $min } to { $max }, not “{ $word }”.

undo-nothing = You have no move to take back.
undo-other-moved = The last move was made by { $rival }; you can only take back your own.
undo-revealed = That move showed something that was hidden, so it stands.
undo-once = You have already called this turn back once.

ask-order = Which standing order do you give? Only you see it.
no-orders-now = There is no standing order to give now.
order-stopped-undo = Your standing order has stopped, because you took back its move.
rewound = The game is rewound to an earlier turn of { $seat }.{ $secrets ->
        [0] { "" }
       *[other] { " " }Hidden things have been seen since then, and will come up the same way.
    }
chart-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
order-stopped-rewind = The rewind has cancelled your standing orders.
exact-count = Choose exactly { $min }; you named { $named }.

all-points = Points
earlier-points = Earlier in the game
order-and-why = “{ $order }” – { $reason }
choice-gone = That choice is no longer there, so nothing was played. This is how things stand now.
warn-game-ends = This ends the game.
why-soon = By your next turn: { $figures }.
why-last = By the end: { $figures }.
why-lead = Against your best rival you end about { $amount }.
why-figure = { $name } { $amount }
more = +{ $amount }
less = −{ $amount }
chart-round = Round
review-title = Review for { $seat }: chances of winning
review-alt = A graph of everyone's chances of winning. Yours were { $first }% at the start, { $half }% halfway and { $last }% at the end, and ranged from { $low }% to { $high }%.
review-gaps = Where { $seat } made more than you: { $figures }.
review-no-mistakes = You made no clear mistakes.
review-brief = { $decided ->
        [0] { $high }% → { $low }%
       *[other] −{ $points ->
            [one] 1 point
           *[other] { $points } points
        }
    }
review-luck = { $good ->
        [0] Luck was against you: it took about { $amount } percentage points off your chances.
       *[other] Luck was with you: it added about { $amount } percentage points to your chances.
    }
review-luck-even = Your luck was about even.
review-mistake = Mistake { $number }
review-best = Your best decision
review-played = You played: { $line }
review-better = Better: { $line }
review-worse = Worse: { $line }
review-cost = { $decided ->
        [0] Your chances fell from { $high }% to { $low }%.
       *[other] The game was as good as decided, but this cost about { $points ->
            [one] 1 point
           *[other] { $points } points
        }.
    }
review-gain = { $decided ->
        [0] Your chances were { $high }% instead of { $low }%.
       *[other] The game was as good as decided, but this gained about { $points ->
            [one] 1 point
           *[other] { $points } points
        }.
    }
review-why = What the better move changes – { $changes }
review-why-yours = What your move changes – { $changes }
review-then = then
not-in-this-step = That move is not part of this step.
puzzle-best = Best: { $line }
puzzle-next = Next best: { $line }
puzzle-gap = { $points ->
        [0] Your chances of winning are { $high }% instead of { $low }%.
       *[other] Against your best rival, that gains about { $points } points by the end.
    }
