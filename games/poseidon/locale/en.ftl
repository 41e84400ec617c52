about = Found Greek nations, invest in them and send their fleets across the Aegean. The richest wins.
credit = Poseidon is by Helmut Ohley and Leonhard Orgler, published by Lookout Games (2010).
variant-as-printed = The founder pays the treasury, and the holding limit is per nation

## Card texts
card-name = { $id } { $name }
card-text = { $card } · costs { $price } · income { $income } by phase · { $power }
power-gift = Give one of your nations { $amount } from the bank.
power-post = One of your nations builds a post in { $hex }.
power-landing = One of your exploration ships goes straight to { $hex }.
power-wind = One of your fleets sails { $amount } more steps this round.
power-double = A hex where you have a post is worth double from now on.
card-closes = While it is held, nobody else builds in { $hex }.
card-survives = You keep the card after using it.

## Questions
ask-card = Which special card do you buy? It pays income until you use it.
ask-market = { $dealt ->
        [0] You have { $cash }. Found, buy, sell or pass?
       *[other] You have { $cash }. Anything else this turn?
    }
ask-found = Which nation do you found?
ask-prestige = At what prestige does { $nation } start? That is the price of each merchant.
ask-issued = How many merchants does { $nation } issue? The potentials left over can become posts.
ask-bought = How many of the { $issued } do you buy? At least half.
ask-buy = One merchant of which nation?
ask-sell = Merchants of which nation?
ask-count = How many do you sell?
ask-crown = { $nation }: you hold more than its king, { $rival }. Take the crown?
ask-use = Use { $card } now? { $power }
ask-allowance = Take up to { $amount } for yourself from each of your treasuries?
ask-explore = { $nation }: explore from { $hex }? Steps left: { $moves }. Potentials: { $potentials }.
ask-trade = { $nation }: sail for its merchants, or stay and fill the treasury?
ask-start = Where does your own route start?
ask-via = Your route: { $hex } ({ $steps } of { $reach } steps). Where next?
ask-ships = { $must ->
        [0] { $nation }: buy a ship with its { $treasury }?
       *[other] { $nation } must have a ship, and has { $treasury }. How does it get one?
    }
ask-trade-in = Which ship do you trade in, for half its price?
ask-seller = Which nation do you ask for a ship?
ask-ship = Which ship of { $seller }?
ask-price = At what price? { $nation } has { $treasury }.
ask-offered = { $seller }: { $nation } offers { $price } for your ship { $ship }.{ $last ->
        [0] { "" }
       *[other] { " " }It is the last one: { $seller } would have to buy another on its turn.
    }
ask-countered = { $nation }: { $seller } wants { $price } for its ship { $ship }. Take it?
ask-withdraw = Waiting for { $rival } to answer your offer.
ask-issue = { $nation }: issue merchants? It has { $potentials } potentials and { $treasury } in its treasury.
ask-raise = { $nation }: you are { $needed } short for its ship. Which merchants do you sell?

## Choices
verb-card = Card
verb-found = Found
verb-buy = Buy
verb-sell = Sell
verb-pass = Pass
verb-keep = Keep
verb-use = Use
verb-allowance = Allowance
verb-all = All
verb-issue = Issue
verb-settle = Settle
verb-go = Go
verb-via = Via
verb-route = Own route
verb-ship = Ship
verb-trade-in = Trade in
verb-offer = Offer for a ship
verb-counter = Name a price
verb-rescue = Forced purchase
best = Best
buy-card = Buy { $card }
    .detail = { $price } · pays { $income }
nation-to-found = { $nation }
    .detail = { $potentials } potentials · home { $value }
prestige-choice = { $prestige }
    .detail = you pay from { $cost } · treasury from { $treasury }
issue-choice = { $issued } merchants
    .detail = treasury { $treasury } · you pay from { $cost }
found-whole = Found { $nation } at { $prestige }, buy { $bought } of { $issued }
    .detail = pay { $cost }
buy-merchant = Buy { $nation }
    .detail = { $price }{ $earned ->
        [0] { "" }
       *[other] { " " }· last paid { $earned }
    }
nation-to-sell = { $nation }
    .detail = { $price } each · you hold { $held }
sell-whole = Sell { $count } { $nation }
    .detail = +{ $amount }{ $falls ->
        [0] { "" }
       *[other] { " " }· prestige falls
    }
take-crown = Take the crown of { $nation }
leave-crown = Leave it
keep-card = Keep { $card }
    .detail = +{ $income }
use-gift = Use it: { $nation } gets { $amount }
use-post = Use it: { $nation } builds in { $hex }
use-landing = Use it: { $nation } lands at { $hex }
use-wind = Use it: { $nation } sails { $amount } more
use-double = Use it: double { $hex }
    .detail = +{ $value }
take-allowance = Take { $amount } from { $nation }
no-allowance = Take nothing
some-allowance = From some
heading = { $arrow } { $hex }
go-to = Go { $way }
settle-at = Post { $way }
    .detail = { $value }
post-here = Post here in { $hex }
    .detail = { $value }
donate-here = Donate { $amount } at { $hex }
    .detail = pays { $pays }
home-here = New home in { $hex }
    .detail = once a game
stop-exploring = Done exploring
sail = Sail
    .detail = { $value } a merchant · you get { $share }
sail-best-found = Sail
    .detail = best found: { $value } a merchant · you get { $share }
stay = Stay
    .detail = treasury +{ $amount }
start-from = Plot your own route from { $hex }
via = { $way }
    .detail = +{ $gain }
drop-route = Drop this route
buy-ship = Buy a { $ship }
    .detail = { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }· scraps all { { $old } }s
    }
trade-in = Trade in a { $ship } for an ∞
    .detail = { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }· scraps all { { $old } }s
    }
rescue = Forced purchase of a { $ship }
    .detail = issues { $issued } · you pay { $rest } · prestige falls
seller-choice = { $seller }
    .detail = ships { $ship } · { $rival }
offer-whole = { $own ->
        [0] Offer { $seller } { $price } for its { $ship }
       *[other] Buy the { $ship } of { $seller } for { $price }
    }
counter-whole = Ask for { $price }
accept = Accept
    .detail = { $price }
refuse = Refuse
withdraw = Withdraw the offer
issue-whole = { $count ->
        [0] Issue none
       *[other] Issue { $count }
    }
    .detail = { $count ->
        [0] { "" }
       *[other] treasury +{ $amount }
    }

## Refusals
holding-limit = You may hold at most { $limit } merchants, and { $count } more would pass that.
too-dear = { $count } at { $price } cost { $cost }; you have { $cash }.
already-founded = { $nation } has been founded already.
one-purchase = A turn has one purchase, and founding counts as that.
odd-issue = A new nation issues an odd number of merchants, from 5 up to its { $most } potentials.
half-at-least = The founder buys at least half of them, rounded up.
pass-or-end = You have traded this turn, so use “end”.
end-or-pass = A turn without a purchase or a sale is a “pass”.
pool-empty = No merchant of { $nation } is in the pool.
just-founded = You founded { $nation } this round, so you can neither buy nor sell it.
just-sold = You sold { $nation } this round, so you cannot buy it.
not-founded = Only a nation that has been founded has merchants to buy.
none-held = You can only sell merchants that you hold.
sell-most = You can sell at most { $most } of them.
king-keeps = As king of { $nation } you must keep 3 merchants.
card-needs-nation = A card can only be used for a nation that you rule.
west-closed = { $hex } is closed with two players.
far-port-closed = { $hex } opens in phase 4.
no-circles = { $hex } has no circle to build on.
one-post-each = { $nation } already has a post in { $hex }.
hex-full = { $hex } holds { $most } in phase { $phase }, and is full.
hex-closed = { $hex } is closed while { $card } is held.
no-potentials = { $nation } has no potential left for a post.
one-new-home = A nation founds a new home only once.
no-far-home = A far port cannot be a new home.
no-donation-wanted = { $hex } asks no donation of you.
treasury-short = That costs { $price }; the treasury has { $treasury }.
no-moves-left = The exploration ship has had its { $phase } steps.
neighbours-only = A ship goes to a neighbouring hex, and never across a black bar.
start-at-home = A voyage starts from { $hex }.
voyage-ends-far = A voyage ends at { $hex }.
needs-endless = Only a fleet with an endless ship reaches { $hex }.
out-of-range = The fleet sails at most { $reach } steps.
no-such-hex = “{ { $word } }” is no hex. Use “sail best”, or name every hex of the route.
fleet-full = A nation holds at most { $limit } ships.
supply-empty = The supply has no ship left.
trade-in-rule = A ship of yours can be traded in only towards an endless one.
no-trades-yet = Nations trade ships from phase 2.
asked-already = You have asked { $seller } this turn.
no-seller = It must be another nation that has a ship.
no-rescue = A forced purchase is only for a nation with no ship and too little money.
needs-a-ship = { $nation } must end its turn with a ship.

## Events
draft-began = Everyone has { $cash }. The special cards are sold first.
card-bought = { $seat } buys { $card } for { $price }.
merchant-round-began = 🏛 Merchant round { $round }.
founded = { $seat } founds { $nation } at { $prestige }, and buys { $bought } of its { $issued } merchants.
bought = { $seat } buys a merchant of { $nation } for { $price }.
sold = { $seat } sells { $count } of { $nation } for { $amount }.
turn-ended = { $seat } ends the turn.
prestige-fell = { $nation } falls to { $prestige }.
crowned = { $seat } takes the crown of { $nation } from { $rival }.
crown-left = { $seat } leaves the crown of { $nation }.
ship-discarded = A { $ship } is discarded from the supply.
nation-round-began = ⛵ Nation round { $round }.
card-kept = { $seat } keeps { $card }.
card-used = { $seat } uses { $card }.
income-paid = { $seat } earns { $amount } from cards.
gifted = { $nation } receives { $amount }.
wind-rose = The fleet of { $nation } sails { $amount } more steps this round.
doubled = { $hex } is worth double from now on.
chose-allowance = 🔎 { $count ->
        [0] You take no allowance.
       *[other] You take the allowance of { $nation }.
    }
allowance-taken = { $seat } takes { $amount } from { $nation }.
explored = { $nation } explores { $hex }.
post-built = { $nation } builds a post in { $hex }.
home-built = { $nation } founds its new home in { $hex }.
donated = { $nation } donates { $amount } at { $hex }.
exploring-ended = { $nation } drops anchor.
route-plotted = { $nation } plots a course by { $hex }.
route-dropped = { $nation } drops its course.
sailed = { $nation } sails by { $hex }: { $value } a merchant, prestige { $prestige }.
stayed = { $nation } stays in port: treasury +{ $amount }.
no-fleet = { $nation } has no ship, and earns nothing.
ship-bought = { $nation } buys a { $ship } for { $price }.
traded-in = { $nation } trades in a { $ship } for { $amount }.
phase-began = 🔱 Phase { $phase } begins, and all { { $ship } }s are scrapped.
chose-issue = 🔎 { $nation } will issue { $count }.
issued = { $nation } issues { $count }: treasury +{ $amount }.
ship-offered = { $nation } offers { $seller } { $price } for a { $ship }.
countered = { $seller } asks for { $price }.
offer-refused = { $seat } refuses.
offer-withdrawn = { $nation } withdraws its offer.
ship-sold = { $nation } buys a { $ship } from { $seller } for { $price }.
rescue-began = { $nation } must buy a { $ship } for { $price }, and cannot pay.
king-paid = { $seat } pays { $amount } into the treasury of { $nation }.
went-bankrupt = { $seat } is bankrupted by { $nation }. The game ends with this round.
nation-done = { $nation } ends its turn.
game-ended = The game ends after nation round { $round }.
why-draft = one card is left
why-market = nothing to buy or sell
why-cards = the card cannot be used now
why-explore = nothing more to explore
why-raise = only one sale is possible

## The computer's reasons
because-income = Its income is worth more than the alternatives for now.
because-return = { $nation } promises the best return for the rounds that are left.
because-found = A new nation's merchants are cheap, and the bank fills its treasury.
because-to-found = That frees the money and the room to found a nation.
because-nothing-better = Nothing else pays now.
because-crown = The nation can pay for its ships, and its king steers it.
because-debts = Its king will have to pay for its next ship.
because-least-loss = These merchants promise the least.
because-temple = The temple repays it on the next voyages.
because-post = A post there adds to every later voyage.
because-new-home = It lets the fleet start from this end of its posts.
because-towards = The best free circles lie that way.
because-card-pays = Its power is now worth more than its income.
because-allowance = Take what a treasury does not need for its next ship.
because-best-route = No route earns more than the best one.
because-saving = The fleet will soon be scrapped, and the treasury is short.
because-sailing = Sailing pays you and raises prestige.
because-range = The fleet needs more range that will last.
because-must = The nation must have a ship.
because-cheaper = It avoids a forced purchase.
because-fair = The price is fair for how long the ship will last.
because-unfair = The ship is worth a different price.
because-capital = It pays for the next ships and leaves potentials for posts.

## Standing orders
orders-pass = Pass merchant round { $round }
orders-buy = Keep buying
ask-pass-how = Should a sale in your nations, or a threat to your crown, call you back?
ask-up-to = You hold { $held } of { $nation }. Buy one each turn, up to how many?
ask-then = And once you have them?
up-to = Up to { $count }
order-watch = Pass merchant round { $round } until something matters
order-sit = Pass merchant round { $round } whatever happens
order-buy-pass = Round { $round }: buy { $nation } up to { $count }, then pass
order-buy-ask = Round { $round }: buy { $nation } up to { $count }, then ask me
order-always = Always take the allowance
order-never = Never take the allowance
order-keep = Always keep { $card }
order-stopped-bought = Your order is done: you hold { $count } of { $nation }.
order-stopped-pool = Your order cannot go on: no merchant of { $nation } is in the pool.
order-stopped-cash = Your order cannot go on: { $nation } costs { $price }, and you have { $cash }.
order-stopped-barred = Your order cannot go on: you founded or sold { $nation } this round.
order-stopped-limit = Your order cannot go on: another of { $nation } would pass the holding limit.
order-stopped-sale = Your order has stopped: { $rival } sold { $nation }, which you hold.
order-stopped-crown = Your order has stopped: { $rival } threatens your crown in { $nation }.

## Learning
about-nation = At home in { $hex } ({ $at }, worth { $value }), with { $potentials } potentials.{ $west ->
        [0] { "" }
       *[other] { " " }It does not play with two players.
    }
tip-goal = Merchants are shares in nations. The most cash plus merchants wins; a nation's treasury does not count.
tip-cards = A card pays you every nation round until you use its power once.
tip-merchants = Each merchant you hold earns whenever its nation sails. Founding a nation makes you its king.
tip-founding = The bank pays the treasury for every merchant issued, and you buy at least half. Prestige 80 with 5 merchants is a sound start.
tip-nations = The allowance is yours to keep, but the treasury needs its money for ships.
tip-exploring = A post is free but uses up a potential. It earns its hex's value on every voyage that reaches it.
tip-voyages = Sailing pays every merchant and raises prestige. Staying pays only the treasury.
tip-ships = The ships' numbers add up to the fleet's range. Old ships are scrapped by newer ones, and a nation must always have one.
tip-phases = A new phase lets you turn potentials into merchants, which fills the treasury but leaves fewer for posts.
verb-drop = Drop
