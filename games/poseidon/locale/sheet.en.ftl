## The sheet
title-draft = Poseidon · special cards
title-market = Poseidon · merchant round { $round } of 5 · phase { $phase }
title-nations = Poseidon · nation round { $round } of { $last } · phase { $phase }
page-map = Map
page-market = Market
standings-limit = Standings · at most { $limit } merchants
player-line = { $seat }: worth { $worth } · cash { $cash }{ $count ->
        [0] { "" }
       *[other] { " " }· { $things }
    }
holding = { $count } { $nation }{ $king ->
        [0] { "" }
       *[other] { " " }👑
    }
cards-heading = For sale
nations-heading = Nations
nation-line = { $nation } ({ $letter }) { $prestige } · treasury { $treasury } · ships { $ship } · pool { $pool } · potentials { $potentials }{ $earned ->
        [0] { "" }
       *[other] { " " }· last paid { $earned }
    }
unfounded-line = Not yet founded: { $nation }
supply-heading = Ships for sale, top first
supply-line = { $items }
supply-item = { { $count } }× { $ship } at { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(scraps { { $old } }s)
    }
reach-line = { $nation }: posts in { $hex } · exploring { $ship }
voyage-line = Last voyage, { $nation }: { $hex } · { $value }
best-line = Best voyage, { $nation }: { $hex } · { $value }
places-heading = Places · value and circles
nearby-heading = Nearby · value and circles
nearby-line = { $place } · { $steps ->
        [0] here
        [one] 1 step
       *[other] { $steps } steps
    }
place-line = { $at } { $hex } { $value } { $circles }
temple-line = { $at } { $hex } 🏛 { $pays }{ $donation ->
        [0] { "" }
       *[other] { " " }after donating { $donation }
    }
column-treasury = Treasury
column-fleet = Fleet
column-potentials = Pot.
column-earned = Paid
column-pool = Pool
column-cash = Cash
column-worth = Worth
picture-scraps = scraps { { $old } }s
alt-map = A map of the Aegean in hexes, with the posts and exploration ships of: { $nation }. { $seat } is ahead.
alt-market = The prestige track, holdings, treasuries, fleets and ship supply. In nation order: { $nation }. { $seat } is ahead.
