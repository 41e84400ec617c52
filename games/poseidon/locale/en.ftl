about = Found Greek nations, invest in them and send their fleets across the Aegean. The richest wins.
credit = Poseidon is by Helmut Ohley and Leonhard Orgler, published by Lookout Games (2010).
variant-as-printed = The founder pays the treasury, and the holding limit is per nation

## Card texts
card-name = { $id } { $name }
card-prices = { $card } · costs { $price } · income { $income } by phase.
power-gift = Give one of your nations { $amount } from the bank.
power-post = One of your nations builds a post in { $hex }.
power-landing = One of your exploration ships goes straight to { $hex }.
power-wind = One of your fleets sails { $amount } more steps this round.
power-double = A hex where you have a post is worth double from now on.
card-closes = While the card is held, { $hex } is closed to building, for its holder too.
card-survives = You keep the card after using it.
ship-name = { $ship ->
        [other] { $ship }-ship
       *[endless] endless ship
    }
a-ship = { $ship ->
        [other] a { $ship }-ship
       *[endless] an endless ship
    }
ship-plural = { $ship }s

## Questions
ask-card = Which special card do you buy?
ask-market = You have { $cash }. { $count ->
        [0] You can only { $last }.
       *[other] Do you { $first } or { $last }?
    }
may-found = found a nation
may-buy = buy
may-sell = sell
may-pass = pass
may-end = end your turn
ask-found = Which nation do you found?
ask-prestige = At what prestige does { $nation } start? That is the price of each merchant.
ask-issued = How many merchants does { $nation } issue at { $prestige }? The potentials left over can become posts.
ask-bought = { $nation } issues { $issued } at { $prestige }. How many do you buy? At least half.
ask-buy = One merchant of which nation?
ask-sell = Merchants of which nation?
ask-count = You hold { $held } of { $nation }{ $needed ->
        [0] { "" }
       *[other] , and are { $needed } short for the ship
    }. How many do you sell?
ask-crown = { $nation }: you hold more than its king, { $rival }. Take the crown?
ask-use = Use { $card } now? { $power }
ask-allowance = Take up to { $amount } for yourself from each of your treasuries?
ask-explore = { $moves ->
        [0] { $nation } has no step left. Anything more in { $hex }? Potentials: { $potentials }.
       *[other] { $nation }: explore from { $hex }? Steps left: { $moves }. Potentials: { $potentials }.
    }
ask-trade = { $nation }: sail to pay its merchants{ $rise ->
        [0] { "" }
       *[other] { " " }and raise prestige from { $before } to { $after }
    }, or stay and fill the treasury?
ask-start = Where does your own route start?
ask-via = Your route: { $hex } ({ $steps } of { $reach } steps). { $onward ->
        [0] Sail it, or drop it?
       *[other] Where next?
    }
ask-ships = { $first ->
        [end] { $nation } can buy no ship now. End its turn?
        [offer] { $nation }: make an offer for another nation's ship?
       *[other] { $nation }: buy a ship with its { $treasury }?
    }
ask-first-ship = { $nation } must have a ship, and has { $treasury }. { $ways ->
        [1] There is one way to get it.
       *[other] How does it get one?
    }
ask-trade-in = Which ship do you trade in, for half its price?
ask-seller = Which nation do you ask for a ship?
ask-ship = Which ship of { $seller }?
ask-price = What price for the { ship-name } of { $seller }? A new one costs { $new }, and { $nation } has { $treasury }.
ask-bid = { $question } { $effect }.
ask-offered = { $seller }: { $nation } offers { $price } for your { ship-name }.
ask-countered = { $nation }: { $seller } wants { $price } for its { ship-name }. Take it?
ask-withdraw = { $nation } has offered { $price } for the { ship-name } of { $seller }. Waiting for { $rival } to answer.
ask-issue = { $nation }: issue merchants? Each uses one of its { $potentials } potentials, and adds { $price } to its treasury.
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
    .detail = for { $price }, pays { $income }
nation-to-found = { $nation }
    .detail = { $letter } on the map · home worth { $value } · { $potentials } potentials
prestige-choice = { $prestige }
    .detail = you pay from { $cost } · treasury from { $treasury }
issue-choice = { $issued } merchants
    .detail = treasury { $grows ->
        [0] { $treasury }
       *[other] from { $treasury }
    } · you pay from { $cost }
found-whole = Found { $nation } at { $prestige }, buy { $bought } of { $issued }
    .detail = you pay { $cost } · treasury { $treasury }
buy-merchant = Buy { $nation }
    .detail = { $price } · { $ships ->
        [0] no ship
       *[other] would pay { $pays }
    }
nation-to-sell = { $nation }
    .detail = { $price } each · you hold { $held }
sell-whole = Sell { $count } { $nation }
    .detail = +{ $amount }{ $prestige ->
        [0] { "" }
       *[other] { " " }· falls to { $prestige }
    }
sell-forced = Sell { $count } { $nation }
    .detail = +{ $amount } · { $outcome }{ $prestige ->
        [0] { "" }
       *[other] { " " }· falls to { $prestige }
    }
sale-suffices = enough
still-short = still { $missing } short
take-crown = Take the crown of { $nation }
leave-crown = Leave the crown of { $nation }
decline-crown = Leave the crown of { $nation }
keep-card = Keep { $card }
    .detail = you get { $income }
use-card = Use { $id } for { $target }
    .detail = { $detail }
card-gain = your payouts +{ $gain }
card-spent = its income ends
take-allowance = Take { $amount }
    .detail = from { $nation }
no-allowance = Take nothing
some-allowance = From some
heading = { $arrow } { $hex }
go-to = Go { $way }
settle-at = Post { $way }
    .detail = worth { $value }
settle-at-gain = { settle-at }
    .detail = voyage { $before } → { $after }
post-here = Post here in { $hex }
    .detail = worth { $value }
post-here-gain = { post-here }
    .detail = voyage { $before } → { $after }
donate-here = Donate { $amount } at { $hex }
    .detail = pays { $pays } in phases 1–3
donate-here-gain = { donate-here }
    .detail = voyage { $before } → { $after } · { donate-here.detail }
home-here = New home in { $hex }
    .detail = once a game
home-here-gain = { home-here }
    .detail = voyage { $before } → { $after } · { home-here.detail }
stop-exploring = Done exploring
sail = Sail
    .detail = { $value } a merchant · you get { $share }
sail-best-found = Sail
    .detail = best found: { $value } a merchant · you get { $share }
stay = Stay
    .detail = treasury { $before } → { $after }
start-from = Own route from { $hex }
via = { $way }
    .detail = +{ $gain }
drop-route = Drop this route
buy-ship = Buy { $ship ->
        [other] a { ship-name }
       *[endless] an { ship-name }
    } for { $price }
    .detail = { $detail }
trade-in = Trade in { a-ship } for ∞
    .detail = costs { $price } · { $detail }
rescue = Forced purchase
    .detail = { $outcome }
you-pay = you pay { $amount }
ruin = you are { $missing } short
pays-change = voyage { $before } → { $after }
no-voyage-left = no voyage left
nation-change = { $nation }: { $change }
both-change = { $gain } · { $loss }
ship-choice = The { ship-name } of { $seller }
    .detail = { $detail }
seller-choice = { $seller }
    .detail = ships { $ship } · { $rival }
offer-whole = { $own ->
        [0] Offer { $price } for the { ship-name }
       *[other] Buy the { ship-name } for { $price }
    }
    .detail = { $detail }
counter-whole = Ask { $price }
accept = Accept
    .detail = { $detail }
refuse = Refuse
withdraw = Withdraw the offer
issue-whole = { $count ->
        [0] Issue none for { $nation }
       *[other] Issue { $count } for { $nation }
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
card-idle = The card could do nothing for your nations in this round.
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
temples-closed = Temples pay nothing in phase { $phase }, and take no donation.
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
ship-discarded = The top { ship-name } is discarded from the supply.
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
ship-bought = { $nation } buys { a-ship } for { $price }.
traded-in = { $nation } trades in { a-ship } for { $amount }.
phase-began = 🔱 Phase { $phase } begins, and all { ship-name }s are scrapped.
ships-scrapped = That hits { $nation }.
left-shipless = Left without a ship: { $nation }.
chose-issue = 🔎 { $nation } will issue { $count }.
issued = { $nation } issues { $count ->
        [one] a merchant
       *[other] { $count } merchants
    }: treasury +{ $amount }.
ship-offered = { $nation } offers { $seller } { $price } for its { ship-name }.
countered = { $seller } asks { $price } for it.
offer-refused = { $seat } refuses the offer.
offer-withdrawn = { $nation } withdraws its offer.
ship-sold = { $nation } buys { a-ship } from { $seller } for { $price }.
rescue-began = { $nation } must buy { a-ship } for { $price }, and cannot pay.
king-paid = { $seat } pays { $amount } into the treasury of { $nation }.
went-bankrupt = { $seat } cannot pay for the ship of { $nation }, and is bankrupt. The game ends with this round.
nation-done = { $nation } ends its turn.
game-ended = The game ends after nation round { $round }.
why-draft = the last card
why-market = no deal possible
why-cards = the card is of no use now
why-explore = nothing more to explore
why-raise = the only sale possible

## Standing orders
orders-pass = Pass merchant round { $round }
orders-buy = Keep buying
ask-pass-how = Should a sale in your nations, or a threat to your crown, call you back?
ask-up-to = You hold { $held } of { $nation }. Buy one each turn, up to how many?
ask-then = And once you have them?
up-to = Up to { $count }
    .detail = { $cost } at today's price
way-watch = Pass, but call me back
way-sit = Pass whatever happens
way-buy-pass = Buy up to { $count }, then pass
way-buy-ask = Buy up to { $count }, then ask me
order-watch = Pass merchant round { $round } until something matters
order-sit = Pass merchant round { $round } whatever happens
order-buy-pass = Round { $round }: buy { $nation } up to { $count }, then pass
order-buy-ask = Round { $round }: buy { $nation } up to { $count }, then ask me
order-always = Always take the allowance
order-never = Never take the allowance
order-keep = Always keep { $card }
order-stopped-bought = Done: you hold { $count } of { $nation }.
order-stopped-pool = Stopped: no merchant of { $nation } is left in the pool.
order-stopped-cash = Stopped: { $nation } costs { $price }, and you have { $cash }.
order-stopped-barred = Stopped: you founded or sold { $nation } this round.
order-stopped-limit = Stopped: another of { $nation } would pass the holding limit.
order-stopped-sale = Stopped: { $rival } sold { $nation }, which you hold.
order-stopped-crown = Stopped: { $rival } threatens your crown in { $nation }.
gone-pass = That merchant round is over, or will not be played.
gone-buy = That order cannot be given now: the round is over, or you cannot buy those merchants.
gone-p = You will not be asked about that card again.
gone-allowance = You will not be asked about the allowance again.

## Learning
about-nation = { $nation } ({ $letter }) is at home in { $named ->
        [0] { $hex }
       *[other] { $hex } ({ $at })
    }, with { $potentials } potentials.{ $west ->
        [0] { "" }
       *[other] { " " }It does not play with two players.
    }
about-ship = It costs { $price }. There are { $count }, or { $two } with two players.
track-title = Prestige track
long-names-title = Long names in row { $row }
proof-west = W: closed with two players · dark: far port
proof-temple = Gold: a temple's donation, above its payouts
proof-unread = Pink: a mistake · ?: unreadable or missing
tip-goal = Merchants are shares in nations. The most cash plus merchants wins; a nation's treasury does not count.
tip-cards = A card pays you every nation round for as long as you hold it. Using its power usually gives it up.
tip-merchants = Each merchant you hold earns whenever its nation sails. Founding a nation makes you its king.
tip-founding = The bank pays the treasury for every merchant issued. Aim for a treasury that buys several ships.
tip-nations = The allowance is yours to keep, but the treasury needs its money for ships.
tip-exploring = A post is free but uses up a potential. It earns its hex's value on every voyage that reaches it.
tip-voyages = Sailing pays every merchant and raises prestige. Staying pays only the treasury.
tip-ships = The ships' numbers add up to the fleet's range. Newer ships scrap old ones. A nation must end its turn with a ship, or its king pays for one.
tip-phases = A new phase lets you turn potentials into merchants, which fills the treasury but leaves fewer for posts.
verb-drop = Drop

## Warnings
warn-bankrupt = You go bankrupt, and the game ends with this round.
warn-insolvent = You could no longer pay for the ship that { $nation } must buy, and risk bankruptcy.
warn-must-sell = You must sell merchants.
warn-phase = This starts phase { $phase }.
warn-scrapped = The { ship-name }s of { $nation } are scrapped.
warn-shipless = { $nation } is left without a ship, and earns nothing until it buys one.
warn-same-ship = One endless ship for another gains nothing: the money is lost.
warn-crown = You may lose the crown of { $nation }.
warn-undefended = You pass up a merchant of { $nation }, which would defend your crown.
warn-debts = { $nation } must buy a ship, and is { $missing } short.
warn-treasury = This is the last round, and treasuries do not count at the end.
warn-temples = Temples pay nothing any more.
warn-no-fleet = Without a ship, the card is wasted.
warn-no-gain = This adds nothing to your payouts yet.
warn-no-post = The nation cannot build there.

## Notes beside a question
note-supply = Next for sale: { $kinds }.
ships-on-sale = { $count }× { ship-name } at { $price }{ $scraps ->
        [0] { "" }
       *[other] { " " }(scraps all { $old })
    }
note-no-purchase = Next for sale is { a-ship }. { $why_not }
note-rescue = A forced purchase of { a-ship } for { $price } drops prestige to { $prestige }{ $issued ->
        [0] { "" }
        [one] , and a new merchant brings in { $amount }
       *[other] , and { $issued } new merchants bring in { $amount }
    }.
note-ruin = { $out ->
        [0] A bankrupt keeps only the merchants that a king cannot sell.
       *[other] A bankrupt scores 0.
    }
note-threats = After this round a larger holder may take your crown: { $threats }.
threat = { $rival } in { $nation }
note-crown = Its king steers it, and pays for a ship if it cannot.

## A turn in one line
told-nation = { $nation } { $deeds }.
told-seat = { $seat } { $deeds }.
deed-explored = explores { $hex }
deed-post-built = builds { $count ->
        [one] a post
       *[other] posts
    } in { $hex }
deed-home-built = makes { $hex } its new home
deed-donated = donates { $amount } at { $hex }
deed-sailed = pays { $value } a merchant (prestige { $prestige })
deed-stayed = stays in port (treasury +{ $amount })
deed-no-fleet = earns nothing without a ship
deed-traded-in = trades in { a-ship }
deed-ship-bought = buys { $count ->
        [one] { a-ship } for { $price }
       *[other] { $count }× { ship-name } at { $price }
    }
deed-ship-sold = buys { a-ship } from { $seller } for { $price }
deed-founded = founds { $nation } at { $prestige }, buying { $bought } of its { $issued } merchants
deed-bought = buys 1 { $nation } for { $price }
deed-sold = sells { $count } { $nation } for { $amount }
deed-prestige-fell = lowers it to { $prestige }

## What all do at once
told-incomes = Cards pay: { $incomes }{ $count ->
        [0] { "" }
       *[other] { " " }(no use now for { $card })
    }.
told-idle-cards = No use now for { $card }.
told-share = { $seat } +{ $amount }
told-allowances = Allowance: { $taken }.
told-allowance = { $seat } +{ $amount } ({ $nation })
told-issues = New merchants: { $issued }.
told-issue = { $count } { $nation } (treasury +{ $amount })

## The catch-up
news-earned = { $count ->
        [one] You earned { $sources }.
       *[other] You earned { $amount }: { $sources }.
    }
news-gained = Voyages raised the value of your merchants by { $amount }.
news-source = { $amount } { $source }
news-nation = from { $nation }
news-cards = from cards
news-allowance = in allowance
news-lost = Setbacks: { $losses }.
news-crown = { $rival } took your crown of { $nation }
news-scrapped = { $nation } lost its { ship-plural }{ $left ->
        [0] { " " }and has no ship
       *[other] { "" }
    }
news-rescue = you paid { $amount } for a ship of { $nation }
news-bankrupt = you went bankrupt
news-fell = { $nation } fell to { $prestige }
news-holds = You hold { $cash } in cash{ $count ->
        [0] { "" }
       *[other] { " " }and { $held }
    }: worth { $worth }.
news-holding = { $count } { $nation }{ $king ->
        [0] { "" }
       *[other] { " " }👑
    }

## Where a fortune came from
cause-start = Starting cash
cause-payouts = Payouts of { $nation }
cause-all-payouts = Payouts
cause-prestige = Merchants' gain in value
cause-cards = Net gain from cards
cause-allowance = Allowance
cause-rescues = Forced purchases
cause-bankruptcy = Bankruptcy
decided-tie = Equal fortunes share the win.
decided-bankruptcy = The bankruptcy of { $seats } ended the game after nation round { $round }.
decided-lead = { $seat } finished { $lead } ahead of { $rival }. The largest edge: { $cause } (+{ $gap }).

## What a hint compares beside the fortune
measure-income = Your payouts per round
measure-treasuries = Your treasuries
measure-merchants = Merchants
measure-ships = Ships
measure-posts = Posts
measure-potentials = Potentials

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
key-grid = F6: row and column. F6 touches { $touching }.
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

## Mistakes in a pack
mistake-noun-hex = hex
mistake-noun-home = home
mistake-noun-homes = nations' homes
mistake-noun-letters = nations' letters
mistake-card-ids = their ids must be p0 to p5, in that order
mistake-track-order = each space must be higher than the one before
mistake-not-neighbours = '{ $first }' and '{ $second }' are not neighbours
mistake-unfit-home = its home needs a circle, and cannot be a far port
mistake-many-temples = there may be { $limit } temples, not { $count }
mistake-unfit-temple = a temple has no circles and is no far port
mistake-no-nations = none is left for { $players } players
mistake-cut-off = { $players ->
    [2] nobody can reach '{ $at }' with two players
   *[other] nobody can reach '{ $at }'
}
form-no-hex = { $given } is no hex: that is a row from a to t, then a column from 1 to 20
form-no-letter = { $given } is not one letter from A to Z
form-no-colour = { $given } is no colour: write a name such as 'teal', or a code such as '#1f5fbf'
form-no-range = a ship's range is 2 to 7 or 'endless', not { $given }
