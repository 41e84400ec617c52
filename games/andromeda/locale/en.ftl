about = Bargain over command dice and contest the rooms of a derelict starship.
credit = Andromeda is by Jan Zalewski, published by Galakta (2015).
variant-one-room-action = One room action a round in all, not one for each room

## Things
face-train = Train
face-support = Support
face-improvise = Improvise
face-move = Move
face-tech = Tech
face-contamination = Contamination
dark-room = Room { $letter }
dice-count = { $count ->
        [1] { "" }
       *[other] { $count }×{ " " }
    }{ $face }
die-of = { $face } die
use-train = train up to { $count }
use-support = land up to { $count }
use-improvise = train or land { $count }
use-move = up to { $count } steps
use-tech = use a technology
use-contamination = lose 1 explorer
power-explore = Explore
power-step = One step
ability-of = { $race } ability
action-of = { $room } action
loss-in = { $count } in { $room }
mission-reward = { $mission } (+{ $points } pt)
cause-room = { $room }
cause-shared = { $room } (shared)
cause-mission = Mission { $mission }
cause-points = { $name } { $points }
two-details = { $first } · { $second }
two-lines = { $first }{ "\u000A" }{ $second }
two-effects = { $first } Then: { $second }
two-conditions = { $first } and { $second }

## Card texts
card = { $name }: { $text }
room-card = { $room } ({ $points ->
        [one] 1 point
       *[other] { $points } points
    }{ $minimum ->
        [1] { "" }
       *[other] , from { $minimum } explorers
    }): { $property }
mission-card = { $mission } ({ $needs }; { $points } pt, sacrifice { $sacrifice })
instead-of = { $own } instead of { $printed }
room-action = { $effect }
race-action = Once a round, free: { $effect }
where-here = in this room
where-near = in this room or next door
where-here-named = in { $room }
where-near-named = in { $room } or next door
where-occupied = where you have an explorer
where-teleporter = where you have a teleporter
where-anywhere = in any face-up room
effect-train = Train { $count ->
        [1] 1 explorer
       *[other] up to { $count } explorers
    } from your supply.
effect-deploy = Land { $count ->
        [1] 1 trained explorer
       *[other] up to { $count } trained explorers
    } { $place }.
effect-clone = Land { $count ->
        [1] 1 explorer
       *[other] up to { $count } explorers
    } straight from your supply { $place }.
effect-move = Take { $count ->
        [1] 1 step
       *[other] up to { $count } steps
    } with your explorers { $place }.
effect-jump = Send { $count ->
        [1] 1
       *[other] up to { $count }
    } of your explorers { $place } to any other face-up room.
effect-board = Land { $count ->
        [1] a trained explorer in a face-down room
       *[other] a trained explorer in each of up to { $count } face-down rooms
    }, turning it up.
effect-teleporter = Build { $count ->
        [1] a teleporter
       *[other] up to { $count } teleporters
    } { $place }.
effect-remove = Remove { $count ->
        [1] 1 rival explorer
       *[other] up to { $count } rival explorers
    } { $place }.
effect-push = Push { $count ->
        [1] 1 rival explorer
       *[other] up to { $count } rival explorers
    } { $place } through one door{ $count ->
        [1] { "" }
       *[other] { " " }each
    }.
effect-convert = Replace { $count ->
        [1] 1 rival explorer
       *[other] up to { $count } rival explorers
    } { $place } with yours from the supply.
effect-vaccine = Gain { $count ->
        [1] a vaccine
       *[other] { $count } vaccines
    }.
effect-die = Gain { $count ->
        [1] an extra { $face } die
       *[other] { $count } extra { $face } dice
    }.
law-toll = At the end of your turn you lose { $count } of your explorers here.
law-sanctuary = Nobody here can be removed, pushed or replaced by a rival.
trait-boost = Each of your { $face } dice does { $count } more.
trait-immune = You ignore { $count } contamination each round.
trait-ties = You alone control a room in which you tie for the most.
trait-thrift = Each mission costs you { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    } fewer.
trait-pioneer = When you turn up a room, { $count } of your trained explorers { $count ->
        [1] follows
       *[other] follow
    } into it.
trait-steadfast = Rivals cannot remove, push or replace your explorers.
needs-control = control { $room }
needs-presence = have { $count } in { $named ->
        [1] { $room }
       *[other] each of { $room }
    }
needs-outnumbered = be outnumbered in { $count ->
        [1] a room
       *[other] { $count } rooms
    }
needs-spread = be in { $count ->
        [1] a room
       *[other] { $count } rooms
    }
needs-majority = control { $count ->
        [1] a room
       *[other] { $count } rooms
    }
needs-alone = be alone in { $count ->
        [1] a room
       *[other] { $count } rooms
    }
needs-mass = have { $count } in one room
needs-aboard = have { $count } aboard
needs-trained = have { $count } trained
needs-teleporters = have { $count ->
        [1] a teleporter
       *[other] { $count } teleporters
    }
needs-minority = have { $count ->
        [1] fewer
       *[other] { $count } fewer
    } aboard than a rival
needs-unknown = cannot be completed

## Questions
ask-keep = Which secret mission do you keep?
ask-swap = Hold your secret mission, or swap it for an unseen one?
ask-offer = Offer { $most ->
        [1] one die
       *[other] up to { $most } dice
    } with order card { $order }. If nobody takes them, you must.
ask-answer = Take order card { $order } with { $die }, plus one die from the pool?
ask-returned = Your offer came back, so you must take order card { $order } with { $die }. Which die from the pool do you add?
ask-with-losses = { $question } Contamination will cost you { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    }.
ask-lose = Contamination: which { $count ->
        [1] explorer leaves
       *[other] { $count } explorers leave
    } the ship?
ask-actions = What do you do with your { $count ->
        [1] die
       *[other] dice
    } ({ $die })?
ask-without-dice = No die is left to use. Anything else before you end your turn?
ask-end = There is nothing more to do in this turn.
ask-next = You may go on: { $effect }
ask-tech = Which technology?
ask-effect = { $name }: { $effect } Which now?
ask-room = Which room's action?
ask-source = { $rule } From which room?
ask-target = { $rule } Which room?
ask-destination = { $rule } From { $source } to which room?
ask-rival = { $rule } Whose explorers in { $source }?
ask-count = { $rule } How many?
ask-improvise = Improvise die: train one explorer, or land one at a teleporter?
ask-improvise-landing = Improvise die: at which teleporter do you land one explorer?
ask-explore = Which face-down room does one of your explorers enter and turn up?
ask-die = { $act }. Which die do you spend?
ask-complete = Which mission? No action can follow it.
ask-sacrifice = { $reward }: which { $count ->
        [1] explorer
       *[other] { $count } explorers
    } do you sacrifice? No action can follow.
extra-rule = Take one more die from the pool.
explore-rule = One explorer enters a face-down room next door and turns it up.

## Choices
verb-keep = Keep
verb-hold = Hold
verb-swap = Swap
verb-offer = Offer
verb-accept = Accept
verb-decline = Decline
decline-for-the-rest = Decline
    .detail = get card { $order } and the rest
verb-lose = Lose
verb-train = Train
    .detail = up to { $count }
verb-support = Support
    .detail = land up to { $count }
verb-improvise = Improvise
    .detail = { use-improvise }
verb-move = Move
    .detail = { $count } steps
verb-tech = Tech
verb-explore = Explore
    .detail = any die
verb-step = One step
    .detail = any die
explore-with = Explore with { $face }
step-with = One step with { $face }
act-with-die = { $act } with { $face }
verb-room = Room action
    .detail = { $room }
verb-ability = Ability
    .detail = { $effect }
verb-next = Go on
verb-complete = Complete a mission
    .detail = { $mission }
stop = Leave the rest
    .detail = { $count } unused
keep = Keep { $mission }
hold = Hold { $mission }
swap = Swap { $mission }
offer-these = Offer { $count ->
        [1] 1 die
       *[other] { $count } dice
    }
    .detail = { $die }
accept-with = Accept + { $face }
lose-these = Lose { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    }
    .detail = { $loss } · { $points ->
        [0] keeps your points
       *[other] −{ $points } pt
    }
explorer-in = { $room }
    .detail = you have { $count } there{ $points ->
        [0] { "" }
       *[other] , scoring { $points }
    }
card-effect = { $name }
    .detail = { $effect }
from-room = From { $source }
to-room = To { $room }
room-ahead = 🚪 { $tile }
room-to-room = { $source } → { $room }
rival-choice = { $rival } in { $source }
mission-choice = { $mission }
    .detail = { $points } pt · sacrifice { $count }
complete-with = Complete { $mission }
    .detail = +{ $points } pt{ $count ->
        [0] { "" }
       *[other] { " " }· sacrifice { $loss }
    }
with-detail = { $act }
    .detail = { $detail }
points-gained = +{ $points } pt
points-lost = −{ $points } pt
points-left-behind = −{ $points } pt in { $start }
toll-there = lose { $count } a turn
act-train = Train { $count }
act-deploy = Land { $count } in { $room }
act-clone = Land { $count } in { $room }
act-move = Move { $count }: { $start } → { $room }
act-jump = Jump { $count }: { $start } → { $room }
act-board = Board { $room }
act-explore = Explore { $end } from { $start }
act-teleporter = Teleporter in { $room }
act-remove = Remove { $count } { $mark } in { $source }
act-push = Push { $count } { $mark }: { $start } → { $room }
act-convert = Replace { $count } { $mark } in { $source }
act-vaccine = Gain { $count ->
        [1] a vaccine
       *[other] { $count } vaccines
    }
act-die = Gain { $count ->
        [1] an extra { $face } die
       *[other] { $count } extra { $face } dice
    }
warn-dice = You forfeit { $count ->
        [1] 1 die
       *[other] { $count } dice
    }.
warn-toll = You lose { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    } in { $room }.
warn-mission = You could still complete { $mission }.
warn-spoiled = You give up the ready mission { $mission }.
warn-skips = You skip this: { $effect }
warn-room-points = You lose { $points ->
        [1] 1 room point
       *[other] { $points } room points
    }.
warn-contamination = You take Contamination, which costs { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    }.
warn-risk = You may lose { $count ->
        [1] 1 explorer
       *[other] up to { $count } explorers
    } to Contamination.

## Refusals
must-accept = Your own offer has come back, so you must accept it.
no-such-die = You have no { $face } die.
no-dice = You have no die left.
technology-used = { $technology } has been used this round.
ability-used = You have used your ability this round.
room-used = You have used { $room } this round.
one-room-only = In this variant you have one room action a round.
not-in-control = To use { $room } you need more explorers there than any rival, and at least { $minimum }; you have { $count }.
no-target = That would do nothing now: { $effect }
nothing-to-explore = None of your explorers is next to a face-down room.
no-action-after-mission = No action may follow a completed mission.
mission-unmet = { $mission } asks you to { $needs }; you have { $have } of { $need }.
text-is-no-action = Only a card's action can be used. Its own text is not enforced.
mission-without-condition = { $mission } has only a text, which is not enforced, so it cannot be completed.
too-few-aboard = That mission costs { $count ->
        [1] 1 explorer
       *[other] { $count } explorers
    }; you have { $aboard } aboard.
which-missions = You can complete your own mission or an open one.

## Events
race-dealt = { $seat } leads the { $race }: { $aboard } aboard, { $trained } trained.
missions-drawn = 🔎 You draw { $goal }.
mission-chosen = 🔎 Your secret mission is { $goal }.
chose-to-swap = 🔎 You will { $swap ->
        [0] hold
       *[other] swap
    } your mission.
mission-swapped = { $seat } swaps their mission.
mission-held = { $seat } holds their mission.
mission-picked = { $seat } has a new mission.
mission-opened = Open to all: { $goal }.
rolled = Round { $round }. The dice show { $die }.
offered = { $seat } offers order card { $order } with { $die }.
declined = { $seat } declines.
accepted = { $seat } takes order card { $order } with { $die }, and adds { $face }.
took-the-rest = { $seat } gets order card { $order } and the rest: { $die }.
vaccinated = { $seat } { did-vaccinated }.
resisted = { $seat } { did-resisted }.
contaminated = Contamination: { $seat } loses one explorer each from { $room }.
lost-explorers = { $seat } { did-lost-explorers }.
used-room = { $seat } uses { $room }.
used-technology = { $seat } uses { $technology }.
used-ability = { $seat } uses the ability of the { $race }.
spent-die = { $seat } gives up a die: { $face }.
trained = { $seat } { did-trained }.
deployed = { $seat } { did-deployed }.
cloned = { $seat } { did-cloned }.
moved = { $seat } { did-moved }.
explored = { $seat } { did-explored }.
room-shown = New room: { $tile }
pioneered = { $seat } { did-pioneered }.
teleporter-built = { $seat } { did-teleporter-built }.
removed = { $seat } { did-removed }.
pushed = { $seat } { did-pushed }.
converted = { $seat } { did-converted }.
gained-vaccines = { $seat } { did-gained-vaccines }.
gained-die = { $seat } { did-gained-die }.
stopped = { $seat } leaves the rest unused.
completed = { $seat } completes { $goal }{ $count ->
        [0] { "" }
       *[other] { " " }and sacrifices { $count } ({ $room })
    }.
dice-forfeited = { $seat } { did-dice-forfeited }.
paid-toll = { $seat } { did-paid-toll }.
turn-ended = { $seat } ends the turn.
round-scored = Points after round { $round }, in seat order: { $points }.
scored = After round { $round }, { $seat } has { $total ->
        [0] no points
        [1] 1 point: { $cause }
       *[other] { $total } points: { $cause }
    }.
tie-broken = The tie on { $total ->
        [1] 1 point
       *[other] { $total } points
    } goes to { $seats }, with more points from rooms: { $most } against { $fewer }.
tie-shared = { $seats } are level on points ({ $total }) and on points from rooms ({ $most }), so they share the win.
target-reached = The target of { $target } points is reached.
last-round-played = Round { $round } was the last.
why-one-offer = the only possible offer
why-one-answer = it came back, and the pool shows one face
why-one-loss = no other choice

## The sheet
sheet-title = Andromeda · round { $round } of { $last }
picture-round = Round { $round }/{ $last }
picture-target = Target { $target }
picture-changed = changed
proof-small-ship = 2 players
proof-large-ship = 3 and 4 players
page-ship = Ship
page-cards = Card texts
page-icons = Icons
standings-to = Standings · { $target } points at a round's end finish the game
player-line = { $seat } ({ $race }): { $points } pt · { $trained } trained, { $supply } in supply
vaccines = { $count ->
        [1] 1 vaccine
       *[other] { $count } vaccines
    }
player-figures = { $points } pt · { $aboard } aboard
done-line = done: { $mission }
hand-line = ↳ order card { $order }: { $die }
ship-heading = Ship
room-line = { $letter } { $room }: { $points } pt{ $minimum ->
        [1] { "" }
       *[other] { " " }with { $minimum }+
    }, doors to { $doors }
crew = { $seat } has { $count }
crew-with = { crew } ({ $facts })
crew-controls = controls
crew-scores = scores
crew-teleporter = teleporter
dark-line = Face down: { $letters }
table-heading = On the table
technologies-line = Technologies: { $cards }
technology-line = { $technology }{ $used ->
        [0] { "" }
       *[other] { " " }(used)
    }
pool-line = Pool: { $die }
offer-line = Offer by { $seat }: order card { $order } with { $die }
open-missions = Open missions
own-race = Your race
secret-heading = Your secret mission
low-supply = Explorers left in your supply: { $count }.
last-round = 🏁 This is the last round.
at-the-target = 🏁 { $seats } { $count ->
        [1] has
       *[other] have
    } reached { $target } points. If that holds, this round is the last.
mission-progress = { $card } · you have { $have } of { $need }
mission-ready = { $card } · ✅ ready
mission-too-dear = { $card } · met, but too few to sacrifice: { $aboard } aboard
mission-impossible = { $card } · impossible: this ship has no { $room }
rooms-heading = Rooms · control one to use its action once a round
unseen-heading = Not yet seen: { $count } of these { $count ->
        [1] lies
       *[other] lie
    } face down
technologies-heading = Technologies
dice-heading = Dice · all but Contamination can explore or take one step instead
races-heading = Races
alt-total = { $seat } has { $total ->
        [1] 1 point
       *[other] { $total } points
    }
alt-icons = The dice, tokens and signs of the ship's picture, each beside its meaning.
alt-board = A starship in round { $round }, with these rooms face up: { $room }. Below it are the dice, technologies and missions. { $totals }.

## What the futures of two moves are compared by
measure-aboard = explorers aboard
measure-trained = trained explorers
measure-teleporters = teleporters
measure-vaccines = vaccines
measure-rivals = rivals' explorers aboard

## Standing orders
orders-answer = Answer ahead
ask-ahead = If the offer reaches you (order card { $order } with { $die }), what is your answer?
order-accept = If it reaches me: accept + { $face }
order-decline = If it reaches me: decline
order-accept-offer = If it reaches me: accept + { $face }
    .detail = card { $order } with { $die }
order-decline-offer = If it reaches me: decline
    .detail = card { $order } with { $die }
order-hold = { $round ->
        [0] Always hold { $mission }
       *[other] Hold { $mission } after round { $round }
    }
give-hold = { $round ->
        [0] Always hold { $mission }
       *[other] Hold mission after round { $round }
    }
give-accept-offer = If asked: accept + { $face }
give-decline-offer = If asked: decline
order-stopped-mission = It has stopped: you no longer have { $mission }.
order-stopped-taken = It has stopped: { $rival } took the offer before it reached you.
order-stopped-offer = It has stopped: the offer has changed.
offer-changed = The offer has changed, so your answer was not kept.

## Learning
race-start = They start with { $aboard } aboard and { $trained } trained.
room-left-out = It is left out with two players.
tip-goal = A room scores only while you have the most explorers in it. Points from missions stay for good.
tip-missions = Meet a mission's condition on your turn and sacrifice explorers: its points are yours for good. Not every room is on this ship.
tip-offers = Each die is one action, but Contamination costs an explorer. Card 1 plays first; the last player gets the rest.
tip-contamination = Each Contamination die sends one of your explorers back to your supply.
tip-actions = Train readies explorers, Support lands them, Move spreads them. Get a crew aboard before you explore.
tip-rooms = Each room that you control gives you its action once a round, without a die.
tip-technologies = Once you use a technology, nobody else can this round.

## The legend
icons-crown = A crown: the room pays this player now, for the most explorers and at least its minimum. Tied players share, rounded down.
icons-key = A coloured title: that player controls the room, with more than any rival and the minimum, and has its action.
icons-missions = A mission's bar shows how near you are. Green: you can complete it on your turn. Violet: your secret one.
icons-others = Amber bars between rooms are doors. Amber frames mark the offer and whoever is up. Blue cards are technologies, struck out once used.
legend-crew = A player's explorers
legend-teleporter = Their teleporter
legend-crown = The room pays them
legend-control = They control the room
legend-points = Points
legend-minimum = A room's minimum
legend-sacrifice = A mission's sacrifice
legend-trained = Trained, ready to land
legend-vaccines = Vaccines held
legend-order = Order card: 1 plays first
legend-changed = Changed since your move
sign-train = Train explorers
sign-deploy = Land trained explorers
sign-clone = Land from the supply
sign-move = Take steps
sign-jump = Jump to any room
sign-board = Board a face-down room
sign-teleporter = Build a teleporter
sign-remove = Remove rivals
sign-push = Push rivals
sign-convert = Replace rivals
sign-vaccine = Gain vaccines
sign-die = Gain a die
sign-toll = Lose explorers each turn
sign-sanctuary = Safe from rivals
sign-text = More under Card texts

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

## Mistakes in a pack
mistake-noun-room = room
mistake-mission-rooms = 'control' and 'presence' need rooms, and no other kind takes any
mistake-only-in-rooms = only a room's action can work '{ $where }'
mistake-ship-marks = it needs one A for the airlock, and a # for each other room
mistake-ship-in-pieces = a room cannot be reached from the airlock
mistake-few-rooms = { $players } players need { $needed } besides the airlock, not { $count }
mistake-few-missions = { $players } players need { $needed }, not { $count }
form-no-row = { $given } is no row of a ship: that is up to 6 of the marks A, # and .
