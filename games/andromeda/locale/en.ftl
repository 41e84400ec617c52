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
room-action = { $effect }
race-action = Once a round, free: { $effect }
where-here = in this room
where-near = in this room or next door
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
    } { $place } one room on.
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
trait-thrift = Each mission costs you { $count } fewer explorers.
trait-pioneer = When you turn up a room, { $count } of your trained explorers follow into it.
trait-steadfast = Rivals cannot remove, push or replace your explorers.
needs-control = control { $room }
needs-presence = have { $count } in { $room }
needs-outnumbered = be outnumbered in { $count ->
        [1] a room
       *[other] { $count } rooms
    }
needs-spread = be in { $count } rooms
needs-majority = control { $count } rooms
needs-alone = be alone in { $count } rooms
needs-mass = have { $count } in one room
needs-aboard = have { $count } aboard
needs-trained = have { $count } trained
needs-teleporters = have { $count } teleporters

## Questions
ask-keep = Which secret mission do you keep?
ask-swap = Hold your secret mission, or swap it for an unseen one?
ask-offer = Offer { $most ->
        [1] one die
       *[other] up to { $most } dice
    } with order card { $order }. If nobody takes them, you must.
ask-answer = Take order card { $order } with { $die }, plus one die from the pool?
ask-returned = Your offer came back: order card { $order } with { $die }. Which die do you add?
ask-extra = Take one more die from the pool.
ask-lose = Contamination: which { $count ->
        [1] explorer leaves
       *[other] { $count } explorers leave
    } the ship?
ask-actions = { $count ->
        [0] No dice left. Anything else?
       *[other] What do you do with your dice ({ $die })?
    }
ask-completing = Another mission, or end your turn?
ask-next = You may go on: { $effect }
ask-tech = Which technology? Each works once a round for the whole table.
ask-room = Which room's action? It costs no die.
ask-source = { $rule } From which room?
ask-target = { $rule } Which room?
ask-rival = { $rule } Whose?
ask-count = { $rule } How many?
ask-improvise = Train one explorer, or land one at a teleporter?
ask-die = Which of your dice do you spend on it?
ask-complete = Which mission? You can take no action afterwards.
ask-sacrifice = { $mission }: which { $count ->
        [1] explorer
       *[other] { $count } explorers
    } do you sacrifice?
explore-rule = One explorer enters a face-down room next door and turns it up.

## Choices
verb-keep = Keep
verb-hold = Hold
verb-offer = Offer
verb-accept = Accept
verb-decline = Decline
verb-lose = Lose
verb-train = Train
verb-support = Support
verb-improvise = Improvise
verb-move = Move
verb-tech = Tech
verb-explore = Explore
    .detail = any die
verb-step = One step
    .detail = any die
verb-room = Room action
verb-ability = Ability
verb-next = Go on
verb-complete = Complete a mission
stop = Leave the rest
keep = Keep { $mission }
    .detail = { $points } pt
hold = Hold { $mission }
swap = Swap
    .detail = draw an unseen one
offer-these = Offer { $die }
accept-with = Accept + { $face }
lose-these = Lose from { $room }
explorer-in = { $room }
    .detail = you have { $count } there
card-effect = { $name }
    .detail = { $effect }
room-choice = { $room }
    .detail = { $points } pt · you { $yours }, rivals { $theirs }
mission-choice = { $mission }
    .detail = { $points } pt · sacrifice { $count }
complete-with = Complete { $mission }
    .detail = { $points } pt{ $count ->
        [0] { "" }
       *[other] { " " }· sacrifice from { $room }
    }
with-die = { $act }
    .detail = { $face } die
with-card = { $act }
    .detail = { $name }
act-train = Train { $count }
act-deploy = Land { $count } in { $room }
act-clone = Land { $count } from the supply in { $room }
act-move = { $count } from { $source } to { $room }
act-jump = Jump { $count } from { $source } to { $room }
act-board = Board { $room }
act-explore = Explore { $room } from { $source }
act-teleporter = Teleporter in { $room }
act-remove = Remove { $count } of { $rival } in { $source }
act-push = Push { $count } of { $rival } from { $source } to { $room }
act-convert = Replace { $count } of { $rival } in { $source }
act-vaccine = Gain { $count ->
        [1] a vaccine
       *[other] { $count } vaccines
    }
act-die = Gain { $count } × { $face }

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
too-few-aboard = That mission costs { $count } explorers; you have { $aboard } aboard.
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
vaccinated = { $seat } cancels { $count } contamination with vaccine.
resisted = { $seat } is immune to { $count } contamination.
contaminated = Contamination: { $seat } loses an explorer from { $room }.
used-room = { $seat } uses { $room }.
used-technology = { $seat } uses { $technology }.
used-ability = { $seat } uses the ability of the { $race }.
spent-die = { $seat } gives up a die: { $face }.
trained = { $seat } trains { $count }.
deployed = { $seat } lands { $count } in { $room }.
cloned = { $seat } lands { $count } from the supply in { $room }.
moved = { $seat } moves { $count } from { $source } to { $room }.
explored = { $seat } enters a new room: { $room }.
pioneered = { $count } more of { $seat } follow into { $room }.
teleporter-built = { $seat } builds a teleporter in { $room }.
removed = { $seat } removes { $count } of { $rival } from { $room }.
pushed = { $seat } pushes { $count } of { $rival } from { $source } to { $room }.
converted = { $seat } replaces { $count } of { $rival } in { $room }.
gained-vaccines = { $seat } gains { $count ->
        [1] a vaccine
       *[other] { $count } vaccines
    }.
gained-die = { $seat } gains { $count } × { $face }.
stopped = { $seat } leaves the rest unused.
completed = { $seat } completes { $goal }{ $count ->
        [0] .
       *[other] , sacrificing from { $room }.
    }
paid-toll = { $room } claims { $count } of { $seat }.
turn-ended = { $seat } ends the turn.
round-scored = Points after round { $round }, in seat order: { $points }.
target-reached = The target of { $target } points is reached.
last-round-played = Round { $round } was the last.
why-one-offer = only one offer is possible
why-one-answer = the offer came back, and the pool shows one face
why-one-loss = the losses can fall only one way

## The sheet
sheet-title = Andromeda · round { $round } of { $last }
picture-round = Round { $round }/{ $last }
picture-target = Target { $target }
page-ship = Ship
page-cards = Card texts
standings-to = Standings · { $target } points end the game
player-line = { $seat } ({ $race }): { $points } pt · { $trained } trained, { $supply } in supply
vaccines = { $count ->
        [1] 1 vaccine
       *[other] { $count } vaccines
    }
done-line = done: { $mission }
hand-line = ↳ order card { $order }: { $die }
ship-heading = Ship · 👑 holds it, 🌀 teleporter, → doors
room-line = { $letter } { $room } · { $points } pt{ $minimum ->
        [1] { "" }
       *[other] { " " }from { $minimum }
    } → { $doors }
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
secret-mission = 🔎 Your secret mission
mission-line = { $goal }
mission-progress = { $goal } · you have { $have } of { $need }
rooms-heading = Rooms
technologies-heading = Technologies
races-heading = Races
alt-total = { $seat } has { $total } points
alt-board = A starship in round { $round }, with these rooms face up: { $room }. Below it are the dice, technologies and missions. { $totals }.

## The computer's reasons
because-likelier = It promises more for how near you are to it.
because-within-reach = Your mission is within reach.
because-out-of-reach = Your mission is far off; an unseen one is likely better.
because-even-split = You would be about as happy to get it back as to see it taken.
because-good-dice = These dice suit your position, and { $face } adds most.
because-better-left = Your share of what is left should be worth more.
because-least-missed = Your rooms and missions miss these least.
because-explore = A new room is likely to be yours alone.
because-gains-most = Of all your actions it does most for your rooms and missions.
because-points-stay = Points from a mission can never be lost.
because-done = Nothing else improves your position.

## Standing orders
orders-answer = Answer ahead
ask-ahead = If the offer reaches you (order card { $order } with { $die }), what is your answer?
order-accept = If it reaches me: accept + { $face }
order-decline = If it reaches me: decline
order-hold = { $round ->
        [0] Always hold { $mission }
       *[other] Hold { $mission } after round { $round }
    }
order-stopped-mission = Your order to hold { $mission } has stopped: you no longer have it.

## Learning
race-start = They start with { $aboard } aboard and { $trained } trained.
tip-goal = You score for rooms where you have the most explorers, and for missions.
tip-missions = Meet a mission's condition on your turn and sacrifice some explorers, and its points are yours for good. Not every room is on this ship.
tip-offers = Each die you get is one action, but Contamination costs an explorer. Order card 1 plays first; the last player gets all dice that are left.
tip-contamination = Each Contamination die sends one of your explorers back to your supply.
tip-actions = Train readies explorers, Support lands them at your teleporter, and Move spreads them. Any die can explore a new room instead.
tip-rooms = Each room that you control gives you its action once a round, without a die.
tip-technologies = Once you use a technology, nobody else can this round.
