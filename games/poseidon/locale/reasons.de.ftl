# The computer's reasons, which a hint prints under the move.

## Cards and merchants
because-card = Bis zum Ende behalten, bringt sie etwa { $total } bei einem Preis von { $price }.
because-card-or-power = { $income } Oder setze sie ein: { $power }
because-found = { $nation } beginnt mit { $treasury } für Schiffe und { $potentials } Potentialen für Stationen. Die erste Fahrt zahlt dich aus und hebt den Wert deiner Ämter um { $gain }.
because-buy = Eine Fahrt von { $nation } zahlt jetzt { $pays } je Amt und hebt dessen Preis um { $rise }.
because-buy-early = { $nation } hat { $treasury } für ein Schiff. Die nächste Fahrt zahlt dieses Amt aus und hebt seinen Preis um { $rise }.
because-forced-sale = Das bringt { $amount } für das Schiff. Ein Amt von { $nation } gewinnt jetzt { $gain } je Runde.
because-to-found = Das schafft { $amount } und Platz, um ein Volk zu gründen. Ein Amt von { $nation } gewinnt jetzt { $gain } je Runde.
because-swap = Das schafft { $amount } und Platz für ein anderes Amt, etwa von { $seller }. Eines von { $nation } gewinnt jetzt { $gain } je Runde.
because-one-purchase = Du hast den einen Kauf dieses Zugs gemacht und noch { $cash } übrig.
because-at-limit = Deine { $held } Ämter füllen das Limit, und kein Tausch verspricht mehr.
because-none-offered = In keinem Pool liegt ein Amt, das du kaufen darfst; du behältst deine { $cash }.
because-no-cash = Du hast { $cash }, und das billigste Amt, das du kaufen darfst, kostet { $price }.
because-waiting = Deine { $cash } für später zu behalten verspricht mehr als die angebotenen Ämter.
because-crown = Als König lenkst du { $nation } und darfst je Runde bis zu { $amount } aus der Kasse nehmen.
because-debts = Sein König haftet für das nächste Schiff. Es kostet { $price }, und in der Kasse liegen { $treasury }.
because-free-to-sell = Ohne die Krone darfst du alle { $held } Ämter verkaufen, ohne dass ihr Preis fällt.
because-income = Sie zahlt dir diese Runde { $income }, und ihre Wirkung bleibt dir.
because-card-pays = Wenn alle Völker fahren, verdienen deine Ämter diese Runde { $gain } mehr.
because-wind = Die Flotte von { $nation } kann dann diese Runde { $reach } Schritte fahren.
because-card-site = Eine Station in { $hex } zahlt dann { $value } je Amt auf jeder Fahrt, die sie erreicht.

## Treasuries and voyages
because-funds = { $nation } hat dann { $treasury } in der Kasse{ $price ->
        [0] { "" }
       *[other] , und das nächste Schiff kostet { $price }
    }.
because-allowance = Das sind { $amount } für dich; Geld in einer Kasse zählt nicht.
because-sparing = Lass das Geld bei { $nation }: Das nächste Schiff kostet { $price }.
because-post = { $hex } bringt { $value } auf jeder Fahrt dorthin: { $share } für deine Ämter.
because-towards = { $steps ->
        [0] In { $hex } ist
        [one] Einen Schritt weiter ist in { $hex }
       *[other] { $steps } Schritte weiter ist in { $hex }
    } ein Kreis im Wert von { $value } frei.
because-towards-temple = Dort geht es zum Tempel von { $hex }, der in dieser Phase { $value } je Fahrt wert ist.
because-new-home = Das kostet kein Potential, und die Flotte darf dann auch von { $hex } zu ihren { $posts } Stationen starten.
because-temple = Für { $amount } aus der Kasse bringt { $hex } in dieser Phase { $value } auf jeder Fahrt dorthin.
because-no-potentials = { $nation } hat kein Potential mehr für eine Station.
because-no-steps = { $nation } hat keinen Schritt mehr. Potentiale für später: { $potentials }.
because-potentials = { $nation } behält seine Potentiale ({ $potentials }): Als Amt bringt jedes etwa { $price } für ein Schiff.
because-kept-potentials = Potentiale für Stationen: { $potentials }.
because-sailing = Das zahlt dir { $share }{ $gain ->
        [0] { "" }
       *[other] , und deine Ämter steigen um zusammen { $gain }
    }.
because-rivals-gain = Eine Fahrt brächte einem Rivalen { $theirs } und dir { $yours }.
because-best-route = Die beste Route zahlt { $value } je Amt und braucht nur einen Klick.

## Ships
because-must = { $nation } muss seinen Zug mit einem Schiff beenden, auch in der letzten Runde.
because-first-ship = { $nation } braucht ein Schiff. Mit diesem zahlt eine Fahrt { $pays } je Amt.
because-range = Eine Fahrt von { $nation } zahlt dann { $after } statt { $before } je Amt.
because-newer = { $nation } hat dann noch ein Schiff, wenn die { $old }er verfallen.
because-fleet = { $nation } fährt dann mit { $ship } und hat Reichweite für weitere Stationen.
because-stranding = Das lässt { $nation } ohne Schiff.
because-last-round = { $nation } hat keine Fahrt mehr, die ein weiteres Schiff verlängern könnte.
because-no-more-ships = Mit den Schiffen, die { $nation } hat, zahlt eine Fahrt { $pays } je Amt.
because-too-dear = Das nächste Schiff kostet { $price }, und in der Kasse liegen { $treasury }.
because-saving = Eine Fahrt von { $nation } zahlt schon { $pays } je Amt, und die Kasse behält { $treasury } für später.
because-rescue = { $nation } braucht ein Schiff. Neue Ämter: { $issued }. Dein eigener Anteil am Preis: { $amount }.
because-cheaper = Das erspart den Zwangskauf, der das Ansehen senken{ $amount ->
        [0] { "" }
       *[other] { " " }und dich { $amount } kosten
    } würde.
because-ruin = Das rettet dich vor dem Bankrott: Für den Zwangskauf fehlen dir { $missing }.
because-own-seller = Der Preis von { $price } geht an { $seller }, wo du auch König bist.
because-keeping-money = { $nation } behält seine { $price }; neu kostet so ein Schiff { $new }.
because-keeping-ship = Neu kostet das Schiff { $new }. Eine Fahrt von { $seller } zahlt mit ihm { $before } und ohne es { $after }.
