lesson-found = Found a nation
lesson-found-goal = You invest in Greek seafaring nations. Their shares are called merchants. After eleven rounds of trade, the highest worth wins: your cash plus your merchants. But first, everyone buys special cards. Take Tribute.
lesson-found-cards = A special card pays you income every round, until you use its power once. You have two, and buy one more. Take Troy: it is cheap, and you will need your cash in a moment.
lesson-found-thebes = Found Thebes at prestige 80: that is one merchant's price. It creates five merchants, and the bank pays 400 for them into its treasury. You buy three and become king, who decides for the nation.
lesson-found-pool = The other two merchants wait in the pool for buyers. Thebes has 15 potentials left: spare pieces for the map, or for more merchants. You get one purchase per turn, so end yours.
lesson-found-larissa = Idle cash earns nothing, so found Larissa too. Only its treasury, not your cash, will buy its ships, and ships earn the money. Which prestige gives it the better start?
lesson-found-cheap = You saved 60, but the treasury got 300 instead of 400: a whole ship less. And your three merchants are worth those 60 less, so you are no richer.
lesson-found-done = You rule two nations. That is a good opening with two players: two nations, at prestige 80 or 90. With more players, found one at 60 to 80.

lesson-turn = A nation's first turn
lesson-turn-card = Now the nations act, in a nation round. It opens by asking about your cards. Tribute pays you 25 a round, or one treasury 200, once. Both treasuries hold 400. Do they need it yet?
lesson-turn-used = Thebes has 600 now, though a ship costs only 100, and your 25 a round are gone for good. Keep a card until its power really helps.
lesson-turn-allowance = Next, a king may pocket a small allowance from each treasury. Treasuries do not count towards your worth, but your cash does. So take it, unless a nation needs every coin for a ship.
lesson-turn-post = Each nation first moves its little exploration ship, one hex for now. On a free white circle it turns a potential into a post, which will earn the number shown there. Build one in Eretria.
lesson-turn-ship = Posts earn only when a trading ship visits them on a voyage, so every nation must own one. The treasury buys the next in line: a 2-ship, which sails two steps, for 100. Buy it.
lesson-turn-end = A nation explores, then trades, then buys ships, so this one first sails next round. End the turn. The other nations follow, highest prestige first.
lesson-turn-larissa = Now explore for Larissa. Black bars block the way, and a post needs a free circle. Which move gives its first ship more to earn?
lesson-turn-sea = That is open sea, with no circle, so Larissa built nothing this round. Posts cost no money: build one whenever it lies on your ships' way.
lesson-turn-done = Both nations have a post next to their home port. Every nation round runs like this: cards, allowance, then each nation's turn.

lesson-route = Build a route
lesson-route-chain = A voyage starts at the home port, Thebes, and collects from each of the nation's posts on its way. So build a chain. Your ship sails two steps: which new post earns it more?
lesson-route-poor = Skyros is worth only 1, so the voyage makes 8. With Andros, worth 2, it makes 9, and every merchant earns that difference every round.
lesson-route-sail = The best route is found for you: 4 + 3 + 2 = 9. Each merchant earns all 9, and prestige rises a space. Staying in port pays the treasury 100 instead. Which makes you richer?
lesson-route-stayed = The treasury got 100, but that money is not yours. Sailing would have paid you 27 and made your three merchants worth 15 more.
lesson-route-fleet = A nation's ships, up to three, form its fleet and add their steps together for one voyage. Your next post will lie three steps from home. Is Thebes ready for that?
lesson-route-short = With only two steps, the next voyage cannot get beyond Andros, however far the chain grows. A second 2-ship makes four steps.
lesson-route-temples = Now Thebes reaches Delos, a temple. Temples pay any voyage without a post; golden ones, like Delphi, want one donation first. Once, a nation may also build a new home to start voyages from. End your turn.
lesson-route-done = That is how a nation earns: a chain of posts from home, and a fleet that reaches its end. Let the two grow together.

lesson-ships = Stay, and renew your fleet
lesson-ships-stay = The next ship for sale is a 4, at 250. As soon as anyone buys it, all 2-ships are scrapped: gone, without refund. Thebes has only 2-ships, and 180 in its treasury. Sail or stay?
lesson-ships-sailed = You earned a little, but with 180 Thebes cannot buy the 4-ship. If another nation gets there first, Thebes loses its whole fleet and misses a voyage. Staying brings the missing money.
lesson-ships-buy = Now the treasury holds 280. Buy the 4-ship: it scraps your rival's 2-ships too, and starts phase 2 of four. Each phase lets exploration ships move further, opens more circles and pays more for staying.
lesson-ships-issue = As phases 2 and 3 begin, each nation may issue new merchants into the pool. Each uses up a potential, and the bank pays its prestige into the treasury. Thebes is down to 30. How many?
lesson-ships-none = Thebes is left with 30, while ships will soon cost 350 and more. Four merchants bring 360, cost you nothing, and leave seven potentials for posts.
lesson-ships-again = Larissa needs money too: the first 6-ship will start phase 3 and scrap its 3-ship. New merchants take nothing from yours, since each earns the whole voyage. Issue four.
lesson-ships-endless = Last come endless ships (∞), with unlimited steps. They cost 1000, less half the price of a ship traded in. The first starts phase 4: the 4-ships are scrapped and temples stop paying. End your turn.
lesson-ships-done = Sail as a rule. Stay when that pays for a ship which outlasts your fleet. Ships numbered 5 or more are never scrapped.

lesson-crown = Buy, sell and take a crown
lesson-crown-buy = Every two nation rounds comes a merchant round, five in all. Buy from any nation's pool, your rival's too. The column “Pays” shows what one merchant earns per voyage. Buy the better earner, then end your turn.
lesson-crown-weak = Sparta is cheaper, but pays only 11 a voyage, and its prestige rises by 5. Miletus pays 16 and rises by 10, so your money grows faster there.
lesson-crown-sell = Another of Miletus costs 100, and you have 54. Sell a merchant: you get its prestige in cash. But when a king sells their own nation, its prestige falls. Which one goes?
lesson-crown-own = You are king of Thebes, so it fell from 90 to 85, and your other three merchants lost 15. Selling Sparta, which your rival rules, costs you nothing.
lesson-crown-fourth = You hold three of Miletus, as many as its king. Whoever holds more when the round ends may take the crown and become king. Buy a fourth.
lesson-crown-limits = A turn allows one purchase and any sales, but you cannot buy back what you sold this round. A king always keeps three merchants, and with two players you may hold 21 in all. End your turn.
lesson-crown-pass = Your rival has passed, and the round ends when everyone passes in a row. Your cash is invested and earning, as it should be, so pass too.
lesson-crown-take = Four against three: take the crown. You then decide whether Miletus sails or stays, and collect its allowance. You also answer for its ships, so beware of a crown with an old fleet and no money.
lesson-crown-done = Miletus is yours. Remember that a voyage pays every holder: where your rival holds more merchants than you, sailing helps them more than you.

lesson-forced = The forced purchase
lesson-forced-rescue = Larissa's ships were scrapped, its treasury is empty, and it must own a ship. That means a forced purchase: prestige falls, it issues what merchants it can, and you pay the rest, selling merchants if necessary. Try it.
lesson-forced-cost = That took 430 of your own money, and you had to sell a merchant. A king who cannot raise enough is bankrupt: their cash is lost, and the game ends with that round. End the turn.
lesson-forced-thebes = Thebes has no ship either, so it cannot even stay in port for money. The next ship costs 1000, and its treasury holds 21. Finish exploring, and look for a way out.
lesson-forced-offer = From phase 2, a nation may offer any price, even 1, for another nation's ship. That nation's king decides. Who is king of Miletus, with its three ships?
lesson-forced-ruin = You could not raise the 1000 and are bankrupt. You are king of Miletus yourself, so it would have sold Thebes a ship for 1.
lesson-forced-done = Saved, for one coin. Larissa lacked even that. So replace old ships in time, and leave a coin in any treasury whose fleet may be scrapped.

lesson-win = Win the last round
lesson-win-alone = The last round: you are 232 behind, and only your Thebes and Larissa still act. Thebes's fleet has two steps to spare. Treasuries count for nothing at the end. See under Market who holds which merchants, and win!
lesson-win-done = You won! You lengthened the voyage that pays you and held back the one that pays your rival. You are ready for a real game.
lesson-win-lost = Not enough. You hold eight of Thebes: give it one more post, two hexes on, and sail. Of Larissa your rival holds six and you three, so who gains when it sails?
