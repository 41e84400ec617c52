about = Hire explorers, scout ancient sites and dig them up. The first to a fortune wins.
credit = Bayon is by Wolfgang Werner, published by Adlung Spiele (2002).
variant-keep-last = Your only explorer stays after an expedition

## Things
explorer-card = { $explorer } { $skills }
site-card = { $site } (needs { $needs }, worth { $value })
site-worth = { $site } ({ $value })
gold-amount = { $amount } gold
gold-name = Gold
deck-name = Deck
camp-name = Camp
sign-word = CUSTOMS
legend-maps = Maps
legend-digging = Digging
legend-research = Research
legend-gold = Gold
legend-worth = Worth
legend-acted = Has acted
legend-unseen = Unseen
legend-seen = Seen
legend-changed = Changed

## Questions
ask-turn = Take gold, or hire and send your explorers?
ask-gold-or-hire = Take gold, or hire an explorer?
ask-gold-or-send = Take gold, or send your explorers?
ask-gold-only = You have no explorer and cannot pay for one. Take gold?
ask-hire-or-end = Hire an explorer, or end your turn?
ask-end-only = Nothing is left to do: end your turn.
ask-go-on = Anything else this turn?
ask-hire = Whom do you hire?
ask-scout = Where does an explorer take a secret look?
forgoes-gold = You then cannot take { $amount } gold this turn.
ask-customs = Where does an explorer move the customs sign? That opens { $continent }.
ask-who-goes = Who goes? That explorer cannot dig this turn.
ask-expedition = Where do you dig? You must reach all three needs.
after-digging = Customs then blocks that continent. Failing ends your turn.
ask-payment = { $sites ->
        [0] Pay { $price } gold to dig in { $continent }?
       *[other] How do you pay { $price } for { $continent }? Sites give no change.
    }
ask-team = Who digs up { $find }?
ask-release = { $site } is yours. Which explorer leaves you for it?
ask-release-failed = Your team was too weak for { $site }. Which explorer leaves? Then your turn ends.
crew-full = You may keep only { $limit }, so one must then leave.
ask-overflow = You may keep { $limit } explorers: which one leaves?

## Choices
take-gold = Take { $amount } gold
pass-turn = End turn
    .detail = you take no gold
hire = Hire
hire-camp = Hire { $card }
    .detail = { $fee } gold
hire-rival = Hire { $card }
    .detail = { $fee } gold to { $rival }
hire-deck-known = Hire { $card } from the deck
    .detail = { $fee } gold
hire-deck = Hire from the deck
    .detail = { $fee } gold
dismiss = Dismiss
dismiss-card = Dismiss { $card }
    .detail = { $skills } left
scout = Scout
scout-with = { $explorer } scouts { $continent }
    .detail = { $detail }
customs = Customs
customs-with = { $explorer } blocks { $continent }
    .detail = { $detail }
rest-ready = { $skills } left
expedition = Expedition
continent-top = { $continent }
    .detail = { $top }
continent-price = { $continent }
    .detail = { $price } gold, { $top }
sight-known = known
sight-deeper = site no. { $depth }
chance-sure = sure to succeed
chance-some = chance { $beaten } in { $count }
chance-none = no chance
sites-worth = worth { $amount }
leaver-open = 1 explorer leaves
leaver-known = { $explorer } leaves
pay-gold = Dig in { $continent }
    .detail = { $terms }
pay-sites = Spend { $site } on { $continent }
    .detail = { $terms }
team = Team
send-team = Send { $explorer }
    .detail = { $rest }

## Warnings
warn-will-fail = You will fail{ $amount ->
        [0] .
       *[other] , and overpay by { $amount }.
    }
warn-overpay = You overpay by { $amount }.
warn-no-crew = You will have no explorer left.
warn-out-of-reach = You put { $site } out of your team's reach.
warn-no-dig = You can then no longer dig up { $site } this turn.
warn-has-acted = You cannot use { $explorer } again this turn.
warn-you-win = You win.
warn-rival-wins = You let { $rival } win.

## Refusals
gold-first-only = Gold is a whole turn, and you have already begun this one.
hired-already = You may hire only once a turn.
hire-too-dear = That hire costs { $fee } gold; you have { $gold }.
hire-whom = You can hire from the camp, the deck or a rival.
deck-empty = The explorer deck is empty.
only-explorer = That is the only explorer { $rival } has, so it cannot be taken.
own-explorers-only = It must be one of your own explorers.
nobody-ready = All your explorers have acted this turn.
no-explorers = You need an explorer for that: hire one first.
has-acted = { $explorer } has already acted this turn.
sign-blocks = The customs sign blocks { $continent }.
sign-there = The sign already stands on { $continent }.
stack-empty = { $continent } has no sites left.
all-seen = You have seen every site in { $continent } this turn.
too-dear = { $continent } costs { $price } gold; you have { $gold }.
payment-rule = Pay { $price } with “gold”, or name only sites of yours, none more than needed; your { $gold } gold tops them up.
team-rule = The team must come from explorers who have not acted, and reach every need of { $find }.
weak-hire = { $explorer } was hired this turn and is weaker than all your others, so someone else must go.

## Events
dealt = { $seat } starts with { $card } and { $gold } gold.
round-began = Round { $round }
took-gold = { $seat } takes { $amount } gold.
hired = { $seat } hires { $card } for { $fee } gold.
poached = { $seat } pays { $rival } { $fee } gold for { $card }.
camp-refilled = { $card } comes to the camp.
dismissed = { $seat } lets { $card } go.
scouted = { $seat } sends { $explorer } to scout { $continent }.
saw = 🔎 Only you see { $depth ->
        [1] the top site
       *[other] site { $depth } from the top
    }: { $find }.
sign-moved = { $seat } has { $explorer } move the customs sign to { $continent }.
set-out = { $seat } sets out for { $continent }, paying { $count ->
        [0] { $gold } gold
       *[other] with { $site }
    }{ $count ->
        [0] .
       *[other] { $gold ->
        [0] .
       *[other] { " " }and { $gold } gold.
    }
    }
uncovered = The site is { $find }.
succeeded = { $seat } wins { $site }, worth { $value }, with { $explorer }.
failed = The expedition fails: { $seat } musters only { $skills }.
sign-followed = The customs sign moves to { $continent }.
turn-ended = { $seat } ends the turn.
target-reached = { $seat } reaches { $total }.
time-ran-out = { $rounds } rounds have passed: the highest total wins.
why-one-team = only one team is strong enough
why-one-leaver = only one explorer can leave

## The story
turn-told = { $seat } { $deeds }.
turn-and-seen = { $line } 🔎 Only you saw { $seen }.
round-opens = Round { $round }: { $line }
deed-took-gold = takes { $amount } gold
deed-hired = hires { $card } for { $fee } gold
deed-poached = hires { $card } away from { $rival } for { $fee } gold
deed-dismissed = lets { $card } go
deed-scouted = sends { $explorers } to scout { $continents }
deed-sign-moved = moves the customs sign to { $continent }
deed-set-out = pays { $payment } to dig in { $continent }
deed-set-out-sites = gives up { $payment } to dig in { $continent }
deed-uncovered = finds { $find }
deed-succeeded = wins { $site } (worth { $value }) with { $team }
deed-failed = fails with only { $skills }
deed-sign-followed = moves the customs sign to { $continent }

## News and the result
news-gained = You gained { $things }.
news-paid = You spent { $things }.
news-let-go = You let { $explorers } go.
news-poached = { $rival } hired { $explorers } away from you.
news-held = You now have { $gold } gold, { $sites ->
        [0] no sites
        [one] 1 site
       *[other] { $sites } sites
    } and { $crew ->
        [0] no explorers
        [one] 1 explorer
       *[other] { $crew } explorers
    }: { $total } of the { $target } that win.
sites-from = Sites from { $continent }
decided-by-target = { $seat } was the first to reach { $target } in gold and sites, in round { $round }.
decided-by-fee = { $seat } reached { $target } with the fee that { $rival } paid for an explorer.
decided-by-time = Nobody reached { $target } in { $rounds } rounds, so { $count ->
        [one] the highest total wins
       *[other] the highest totals share the win
    }.

## The sheet
sheet-title = Bayon · round { $round }
standings-to = Standings · first to { $target }
player-line = { $seat }: { $total } in all · { $gold } gold{ $count ->
        [0] { "" }
       *[other] , { $held }
    }
crew-line = ↳ { $count ->
        [0] No explorers
       *[other] { $crew }
    }
crew-sum = { $skills } together
player-figures = { $total } of { $target } · { $gold } gold · { $count ->
        [one] 1 explorer
       *[other] { $count } explorers
    }
free-heading = Your free explorers
crew-ready = { $card }
crew-acted = { $card } (has acted)
stacks-heading = Sites · needs are maps/digging/research
stack-line = { $continent } · { $price } gold · { $count } left
sign-here = ⛔ customs
known-site = ↳ { $depth ->
        [1] top
       *[other] no. { $depth }
    }: { $find }
team-beats-it = your team beats it
team-too-weak = your team is too weak
page-tops = Possible sites
page-table = Overview
tops-heading = What may lie on top: needs (worth)
tops-heading-own = What may lie on top: needs (worth) · ✓ your team beats it
tops-line = { $continent }: { $sites }
tops-all-known = No top site is unseen.
key-heading = Key to the picture
key-lines =
    Folded map, spade, lens: skills or needs. A tick: has acted.
    Coin: a stack's price, or a player's gold. Temple: what sites are worth. Bar: gold and sites together.
    Slips: a stack's sites, the top one on the left, dark if seen. The next seen one stands under the stack.
    Gold frame: whose turn it is. Blue spark: changed since your last move.
top-possible = { $needs } ({ $value })
top-beaten = ✓{ $needs } ({ $value })
camp-line = { $card } · { $deck } in the deck
deck-bottom = At the bottom of the deck: { $explorer }
alt-total = { $seat } has { $total }
alt-board = Bayon in round { $round }: five stacks of sites, with the customs sign on { $continent }. In the camp: { $card }. { $totals }.

## What hints compare
measure-explorers = Explorers
measure-skills = Team's skills
measure-tops = Top sites known
measure-dig = Worth of your best dig
measure-rival = Best rival's total

## Standing orders
orders-gold = Keep taking gold
ask-gold-until = Take gold each turn until you have how much?
order-gold = Take gold until I have { $amount }
order-stopped-poached = This order has stopped, because { $seat } took { $explorer } from you.
order-gold-gone = You have that much gold already, or cannot reach it by taking gold. Choose another amount.

## Learning
about-explorer = Explorer { $number }: { $card } (maps/digging/research).
about-continent = An expedition to { $continent } costs { $price } gold. Its sites: { $find }.
about-site = In { $continent }: { $find }.
tip-goal = Dig up sites until your gold and sites together reach the target. A cheap site can pay for a dear expedition.
tip-turn = Taking gold is a whole turn. Otherwise you may hire once, and each explorer may act once.
tip-hire = A team adds up its skills, so hire what yours lacks. A newcomer may act at once.
tip-scout = Scouting is free and shows only you what a site needs. Your panel remembers it.
tip-expedition = You pay first, then the top site is shown. You win it if explorers who have not acted reach all three needs.
tip-customs = Nobody can scout or dig where the sign stands, you included.

## Mistakes in a pack
mistake-noun-continent = continent
mistake-few-explorers = four players need { $needed }, but there are { $count }
mistake-site-out-of-reach = no four explorers together can reach its needs
mistake-site-too-cheap = its value is less than a third of the dearest expedition
