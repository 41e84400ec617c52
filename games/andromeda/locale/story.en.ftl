## A turn in one line
told-turn = { $seat } { $deeds }.
two-deeds = { $first }; { $second }
by-used-room = { $deed } ({ $room } action)
by-used-technology = { $deed } ({ $technology })
by-used-ability = { $deed } ({ $race } ability)
did-vaccinated = cancels { $count } contamination with vaccine
did-resisted = is immune to { $count } contamination
did-lost-explorers = loses { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    } to contamination: { $loss }
did-trained = trains { $count }
did-deployed = lands { $count } in { $room }
did-cloned = lands { $count } from the supply in { $room }
did-moved = moves { $count } from { $source } to { $room }
did-explored = discovers { $room }
did-pioneered = sends { $count } more into { $room }
did-teleporter-built = builds a teleporter in { $room }
did-removed = removes { $count } of { $rival }'s from { $room }
did-pushed = pushes { $count } of { $rival }'s from { $source } to { $room }
did-converted = replaces { $count } of { $rival }'s in { $room }
did-gained-vaccines = gains { $count ->
        [1] a vaccine
       *[other] { $count } vaccines
    }
did-gained-die = gains { $count ->
        [1] an extra { $face } die
       *[other] { $count } extra { $face } dice
    }
did-completed = 🎯 completes { $reward }{ $count ->
        [0] { "" }
       *[other] , sacrificing { $loss }
    }
did-dice-forfeited = leaves { $count ->
        [1] 1 die
       *[other] { $count } dice
    } unused
did-paid-toll = loses { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    } to { $room }

## Offers, missions and scoring
told-declines = { $seats } { $count ->
        [1] declines
       *[other] decline
    }.
told-takes-it = { $seat } takes it and adds { $face }.
told-missions = Secret missions: { $choices }.
did-mission-held = { $seats } { $count ->
        [1] holds
       *[other] hold
    }
did-mission-swapped = { $seats } { $count ->
        [1] swaps
       *[other] swap
    }
did-mission-picked = { $seats } { $count ->
        [1] has a new one
       *[other] have new ones
    }
told-totals = Points after round { $round }: { $totals }.
seat-total = { $seat } { $total }

## What happened to you
news-blows = Your explorers: { $blows }.
blow-removed = { $seat } removed { $count } from { $room }
blow-converted = { $seat } replaced { $count } in { $room }
blow-pushed = { $seat } pushed { $count } from { $source } to { $room }
blow-paid-toll = { $room } claimed { $count }
blow-lost-explorers = contamination took { $loss }
news-dice = You hold order card { $order } with { $die }.
news-holdings = You now have { $count } aboard and { $total ->
        [0] no points
        [1] 1 point: { $cause }
       *[other] { $total } points: { $cause }
    }.
