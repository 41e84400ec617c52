## A turn in one line
told-nation = { $nation } { $deeds }.
told-seat = { $seat } { $deeds }.
told-and = { $first } and { $last }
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
cause-prestige = Gains on prestige
cause-cards = Cards, less their price
cause-allowance = Allowance
cause-rescues = Forced purchases
cause-bankruptcy = Bankruptcy
decided-tie = Equal fortunes share the win.
decided-bankruptcy = The bankruptcy of { $seats } ended the game after nation round { $round }.
decided-lead = { $seat } finished { $lead } ahead of { $rival }. The largest edge: { $cause } (+{ $gap }).
