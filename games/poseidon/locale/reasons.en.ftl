# The computer's reasons, which a hint prints under the move.

## Cards and merchants
because-card = Kept to the end, it pays about { $total } for a price of { $price }.
because-card-or-power = { $income } Or use it: { $power }
because-found = { $nation } starts with { $treasury } for ships and { $potentials } potentials for posts. Its first voyage pays you, and adds { $gain } to the price of your merchants.
because-buy = A voyage of { $nation } now pays { $pays } a merchant and adds { $rise } to its price.
because-buy-early = { $nation } has { $treasury } towards a ship. Its next voyage will pay this merchant and add { $rise } to its price.
because-forced-sale = That raises { $amount } for the ship. A merchant of { $nation } now gains { $gain } a round.
because-to-found = That frees { $amount } and the room to found a nation. A merchant of { $nation } now gains { $gain } a round.
because-swap = That frees { $amount } and the room for another merchant, such as one of { $seller }. One of { $nation } now gains { $gain } a round.
because-one-purchase = You have made this turn's one purchase, and have { $cash } left.
because-at-limit = Your { $held } merchants fill the limit, and no exchange promises more.
because-none-offered = No pool holds a merchant that you may buy, so you keep your { $cash }.
because-no-cash = You have { $cash }, and the cheapest merchant that you may buy costs { $price }.
because-waiting = Keeping your { $cash } for later promises more than the merchants on offer.
because-crown = As king you steer { $nation }, and may take up to { $amount } a round from its treasury.
because-debts = Its king answers for its next ship, which costs { $price }, and the treasury holds { $treasury }.
because-free-to-sell = Without the crown you may sell all { $held } merchants, and their price holds.
because-income = It pays you { $income } this round, and you keep its power.
because-card-pays = If every nation sails, your merchants earn { $gain } more this round.
because-wind = The fleet of { $nation } can then sail { $reach } steps this round.
because-card-site = A post in { $hex } then pays { $value } a merchant on every voyage that reaches it.

## Treasuries and voyages
because-funds = { $nation } then has { $treasury } in its treasury{ $price ->
        [0] { "" }
       *[other] , and the next ship costs { $price }
    }.
because-allowance = That is { $amount } for you; money in a treasury scores nothing.
because-sparing = Leave the money with { $nation }: the next ship costs { $price }.
because-post = { $hex } adds { $value } to every voyage that reaches it: { $share } for your merchants.
because-towards = { $steps ->
        [0] { $hex } has
        [one] One step further on, { $hex } has
       *[other] { $steps } steps further on, { $hex } has
    } a free circle worth { $value }.
because-towards-temple = That way lies the temple of { $hex }, worth { $value } a voyage in this phase.
because-new-home = It costs no potential, and the fleet may then start for its { $posts } posts from { $hex } too.
because-temple = For { $amount } from the treasury, { $hex } adds { $value } to every voyage that reaches it in this phase.
because-no-potentials = { $nation } has no potential left for a post.
because-no-steps = { $nation } has used its steps. Potentials left for later: { $potentials }.
because-potentials = { $nation } keeps its potentials ({ $potentials }): as a merchant, each brings about { $price } towards a ship.
because-kept-potentials = Potentials left for posts: { $potentials }.
because-sailing = That pays you { $share }{ $gain ->
        [0] { "" }
       *[other] , and your merchants rise by { $gain } in all
    }.
because-rivals-gain = A voyage would bring a rival { $theirs }, and you { $yours }.
because-best-route = The best route pays { $value } a merchant, and is one press away.

## Ships
because-must = { $nation } must end its turn with a ship, even in the last round.
because-first-ship = { $nation } must have a ship. With this one, a voyage pays { $pays } a merchant.
because-range = A voyage of { $nation } then pays { $after } a merchant instead of { $before }.
because-newer = { $nation } then still has a ship when the { $old }s are scrapped.
because-fleet = { $nation } then sails with { $ship }, which leaves range for more posts.
because-stranding = It leaves { $nation } without a ship.
because-last-round = { $nation } has no voyage left that another ship could lengthen.
because-no-more-ships = With the ships that { $nation } has, a voyage pays { $pays } a merchant.
because-too-dear = The next ship costs { $price }, and the treasury holds { $treasury }.
because-saving = A voyage of { $nation } already pays { $pays } a merchant, and the treasury keeps { $treasury } for later.
because-rescue = { $nation } must have a ship. New merchants: { $issued }. Your own share of the price: { $amount }.
because-cheaper = It avoids a forced purchase, which would lower prestige{ $amount ->
        [0] { "" }
       *[other] { " " }and cost you { $amount }
    }.
because-ruin = It saves you from bankruptcy: you are { $missing } short of a forced purchase.
because-own-seller = The price of { $price } goes to { $seller }, which you rule too.
because-keeping-money = { $nation } keeps its { $price }; such a ship costs { $new } new.
because-keeping-ship = The ship costs { $new } new. A voyage of { $seller } pays { $before } with it and { $after } without.
