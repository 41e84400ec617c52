about = Hire explorers, scout ancient sites and dig them up. The first to a fortune wins.
credit = Bayon is by Wolfgang Werner, published by Adlung Spiele (2002).
variant-keep-last = Your only explorer stays after an expedition

## Things
explorer-card = { $explorer } { $skills }
site-card = { $site } (needs { $needs }, worth { $value })
site-worth = { $site } { $value }
gold-name = Gold
deck-name = Deck
camp-name = Camp
sign-word = CUSTOMS
skill-maps = Maps
skill-digging = Digging
skill-research = Research

## Questions
ask-turn = Take gold, or hire and send your explorers?
ask-go-on = Anything else this turn?
ask-hire = Whom do you hire? Skills are maps/digging/research.
ask-scout = Where do you take a secret look?
ask-customs = Which continent should the customs sign block?
ask-who-goes = Who goes? It is that explorer's action for this turn.
ask-expedition = Where do you dig? Win or lose, one explorer leaves afterwards.
ask-payment = How do you pay { $price } for { $continent }? Sites give no change.
ask-team = Who digs up { $find }?
ask-release = The expedition is over: which explorer leaves?
ask-overflow = You may keep { $limit } explorers: which one leaves?

## Choices
take-gold = Take { $amount } gold
hire = Hire
hire-camp = Hire { $card }
    .detail = { $fee } gold
hire-deck = Hire from the deck
    .detail = unseen · { $fee } gold
hire-rival = Hire { $card }
    .detail = { $fee } gold to { $rival }
dismiss = Dismiss
dismiss-card = Dismiss { $card }
scout = Scout
scout-with = Scout { $continent } with { $card }
customs = Customs
customs-with = Block { $continent } with { $card }
expedition = Expedition
continent-top = { $continent }
    .detail = { $top }
continent-price = { $continent }
    .detail = { $price } gold · { $top }
top-known = top needs { $needs }, worth { $value }
top-unknown = top unseen
pay-gold = Dig in { $continent }
    .detail = { $gold } gold · { $top }
pay-sites = Dig in { $continent }
    .detail = pay { $site } ({ $worth }) · { $top }
pay-both = Dig in { $continent }
    .detail = pay { $site } ({ $worth }) and { $gold } gold · { $top }
team = Team
send-team = Send { $explorer }
    .detail = { $skills }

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

## The sheet
sheet-title = Bayon · round { $round }
standings-to = Standings · first to { $target }
player-line = { $seat }: { $total } in all · { $gold } gold{ $count ->
        [0] { "" }
       *[other] , { $held }
    }
crew-line = ↳ { $count ->
        [0] No explorers
        [one] { $crew }
       *[other] { $crew } · together { $skills }
    }
crew-ready = { $card }
crew-acted = { $card } ✓
stacks-heading = Sites · needs are maps/digging/research
stack-line = { $continent } · { $price } gold · { $count } left
sign-here = ⛔ customs
known-site = ↳ { $depth ->
        [1] top
       *[other] no. { $depth }
    }: { $find }
camp-line = { $card } · { $deck } in the deck
deck-bottom = Last in the deck: { $explorer }
alt-total = { $seat } has { $total }
alt-board = Bayon in round { $round }: five stacks of sites, with the customs sign on { $continent }. In the camp: { $card }. { $totals }.

## The computer's reasons
because-small-team = The smallest team leaves the others free to act.
because-least-needed = The rest of the crew keeps the best prospects.
because-it-wins = That reaches the target.
because-stronger-crew = Your crew is too weak for any good site.
because-saving = It saves up for an expedition to { $continent }.
because-nothing-better = No expedition pays right now.
because-done = Nothing else helps this turn.
because-crew-for = That builds a crew for { $continent }.
because-unblock = That opens { $continent }, your best prospect.
because-odds = From what you have seen, it succeeds { $percent } times in 100.
because-look-first = A look now saves a failed expedition later.

## Standing orders
orders-gold = Keep taking gold
ask-gold-until = Take gold each turn until you have how much?
order-gold = Take gold until I have { $amount }
order-stopped-poached = Your order to take gold has stopped: { $seat } took { $explorer } from you.

## Learning
about-explorer = Explorer { $number }: { $card } (maps/digging/research).
about-site = In { $continent }: { $find }.
tip-goal = Dig up sites until your gold and sites together reach the target.
tip-turn = Taking gold is a whole turn. Otherwise you may hire once, and each explorer may act once.
tip-hire = A team adds up its skills, so hire what yours lacks. A newcomer may act at once.
tip-scout = Scouting is free and shows only you what a site needs. Your panel remembers it.
tip-expedition = You pay first, then the top site is shown. You win it if explorers who have not acted reach all three needs.
tip-customs = Nobody can scout or dig where the sign stands, you included.
