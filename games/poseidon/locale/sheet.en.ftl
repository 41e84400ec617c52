## Titles and standings
title-draft = Poseidon · special cards
title-market = Poseidon · merchant round { $round } of 5 · phase { $phase }
title-nations = Poseidon · nation round { $round } of { $last } · phase { $phase }
page-map = Map
page-market = Market
page-pays = Payouts
standings-worth = Standings · worth is cash plus merchants
standings-limit = Standings · at most { $limit } merchants of each nation
player-line = { $seat }: worth { $worth } · cash { $cash } · merchants { $merchants }
player-figures = worth { $worth }
player-bankrupt = bankrupt
holding = { $count } { $nation }{ $king ->
        [0] { "" }
       *[other] { " " }👑
    }

## The market
cards-heading = What the cards do
power-line = { $id }: { $power }
card-terms-heading = Special cards
nations-heading = Nations
nation-line = { $nation } ({ $letter }) · prestige { $prestige } · would pay { $pays } · treasury { $treasury } · { $fleet } · pool { $pool } · potentials { $potentials }
no-fleet-yet = no ship
unfounded-line = Not yet founded: { $nation }
status-done = done
status-acting = acting
status-next = next
status-king = king
status-changed = just changed
supply-heading = Ships for sale, top first
supply-item = { $count }× ⛵{ $ship } at { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(scraps { $old }s)
    }
glance-heading = At a glance
own-line = Your merchants would earn { $income } a round, with { $rounds } nation rounds left.
doomed-line = { $ahead ->
        [0] The next ship, ⛵{ $ship },
        [one] 1 more ship, then ⛵{ $ship }
       *[other] { $ahead } more ships, then ⛵{ $ship }
    } scraps the whole fleet of { $nation }.

## The rounds
next-end = The game ends with this round.
next-heading = Next
next-discard = the top ship, ⛵{ $ship }, is discarded
next-nations = { $count ->
        [one] nation round { $first }
       *[other] nation rounds { $first }–{ $last }
    }
next-merchants = merchant round { $round } ({ $seat } starts){ $discards ->
        [0] { "" }
       *[other] { " " }→ the top ship is discarded
    }
next-scoring = the game ends
payouts-heading = Payouts by nation round
payout-line = Round { $round }: { $values } → { $shares }
payout-item = { $nation } { $value }
payouts-missing = The first rounds of this game were not recorded.
payout-total = In all: { $shares }

## The map
reach-line = { $nation } ({ $letter }): posts in { $hex } · exploration ship at { $at }
posts-heading = Posts and exploration ships
range-line = { $steps ->
        [0] The fleet sails any distance from { $hex }.
       *[other] The fleet sails up to { $steps } steps from { $hex }.
    }
range-none = No ship yet: posts pay only once a fleet sails by.
voyage-heading = Voyage
voyage-line = Last voyage, { $nation }: { $hex } · { $value } a merchant
best-line = Best voyage, { $nation }: { $hex } · { $value } a merchant
places-heading = Places · value and circles
unnamed-line = Other hexes: { $hex }
bars-heading = Black bars · no way between
nearby-heading = Around { $hex }
nearby-line = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }: { $hex }
place-line = { $at } { $hex } { $value } { $circles }
temple-line = { $at } { $hex } 🏛 { $pays } (later phases { $later }){ $donation ->
        [0] { "" }
       *[other] { " " }after donating { $donation }
    }
temple-closed-line = { $at } { $hex } 🏛 pays nothing
homes-heading = Nations to found
home-line = { $nation } ({ $letter }): its home is next to { $hex }

## The key
key-heading = Key
key-market = Blue track: prestige · Pays: what a voyage now would pay each merchant
key-nation = Prestige: a merchant's price · pool: merchants for sale · potentials (Pot.): for posts or new merchants · ⛵3: a ship that sails 3 steps, ∞ without limit · 👑 king, whose mark stands before the nation
key-map = Number: what a post earns (gold: doubled) · ○ free · ⊗ closed until a later phase, or by the card shown · letter: a nation's post, in a house its home, on a sail its exploration ship · black bar: no way through · dark hex: far port, from phase 4
key-grid = F6: row and column. Rows B, D, F and so on lie half a hex further east, so F6 touches E6, E7, F5, F7, G6 and G7.
key-temples = 🏛 temple: pays any voyage · 10 › 3: pays 3 after a donation of 10 (small letters: the donors)
key-temples-closed = 🏛 Temples pay nothing in phase 4.
key-exploring = Gold outline: one step away
key-voyage = Red band: the voyage{ $takings ->
        [0] { "" }
       *[other] { " " }· red number: what it earns there
    }
key-changed = Bright green: just changed
key-payouts = A nation's figure is what it paid for each merchant; – means that it did not sail.

## In the pictures
column-treasury = Treasury
column-fleet = Ships
column-potentials = Pot.
column-pays = Pays
column-pool = Pool
column-merchants = Merchants
column-cash = Cash
column-worth = Worth
picture-scraps = scraps { $old }s
payouts-round = Round
payouts-each = Paid for each merchant
payouts-received = Received
payouts-sum = In all
alt-map = A map of the Aegean in hexes, with the posts and exploration ships of: { $nation }.
alt-close = The map around the exploration ship.
alt-voyage = The map around the voyage, which is drawn as a red band.
alt-homes = The map with the homes of the nations that can be founded: { $nation }.
alt-market = The prestige track, holdings, treasuries, fleets and ship supply. In nation order: { $nation }.
alt-pays = A table of what each nation paid and each player received, by nation round.
alt-leader = { $seat } is ahead.
