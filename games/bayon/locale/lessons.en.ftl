## 1-hire.toml
lesson-hire = Gold and explorers
lesson-hire-goal = You lead explorers who dig up ancient sites. The first player whose gold and sites together are worth 250 wins. Your bar shows how far you are. Digging costs money, so start by taking gold.
lesson-hire-skills = Taking gold uses your whole turn. Now meet Ada. Explorers have three skills: maps, digging and research. Ada has 3/1/0: great with maps, poor with a spade. She could use help, so save up once more.
lesson-hire-choose = Instead of taking gold, you may hire one explorer a turn from the camp, for 5 gold. Your explorers add their skills together, and most sites call for all three. Who makes up for what Ada lacks?
lesson-hire-more-maps = Greta brings only maps, which Ada has already. Together they have 5/1/0: hardly any digging and no research. That is too little for almost every site.
lesson-hire-end = Together, Ada and Dario have 3/4/1: some of everything. A newcomer could set to work at once, but that is for the next lesson. Unless you take gold, you end your turn yourself. Do that now.
lesson-hire-done = Each turn, either take 5 gold, or hire and use your explorers. You may keep four. If nobody in the camp suits you, 5 gold also hires an unseen explorer from the deck.

## 2-dig.toml
lesson-dig = Look first, then dig
lesson-dig-scout = Each continent is a face-down pile of sites, and only the top one can be dug up. Scouting shows it to you alone, for free, except where the customs sign stands. Send Ada to scout Europe.
lesson-dig-needs = Stonehenge is worth 30. Its needs are 1/2/1: to win it, your explorers must together reach all three numbers. Each explorer acts once a turn, and Ada’s tick shows that she has. Let Dario scout Africa.
lesson-dig-rest = Africa has Giza, worth 55. Both your explorers have acted, so neither can dig this turn. End it: next turn they are free again, and the picture remembers what you saw.
lesson-dig-where = A dig is called an expedition. You pay the price on the continent’s coin, whether you succeed or not. Your team, Ada and Dario, has 3/4/1. Compare that with both sites’ needs: where do you dig?
lesson-dig-too-weak = Giza needs 2 research, and you have only 1. Your 10 gold is gone, and Giza goes under its pile. A failure also costs you an explorer and the rest of your turn.
lesson-dig-leaver = Stonehenge is yours! But after every expedition, one explorer must leave. Plan ahead: you want Giza next, and could hire Edda from the camp for the research. Whom can you do without?
lesson-dig-no-spade = Giza needs 3 digging, and Dario was the one who had it. Ada and Edda together would have only 1.
lesson-dig-done = You turned 5 gold into a site worth 30, and with Edda, Dario can win Giza next. That is the heart of the game: scout, hire what is missing, dig.

## 3-pay.toml
lesson-pay = Pay with a site
lesson-pay-hire = Dearer continents hold richer sites. You have scouted Tikal in America: it is worth 75 and needs 3/3/3. Ada and Edda fall short in one skill. Whom do you hire with your last 5 gold?
lesson-pay-no-spade = Bruno looks stronger, but he cannot dig. You still have 1 digging where Tikal needs 3, and you may hire only once a turn.
lesson-pay-spend = America costs 20, which would take four turns to save. But you can also pay with a site that you have won. You give it up and get no change. Which do you spend: Carthage (45) or Lascaux (25)?
lesson-pay-overpaid = You gave up 45 for a price of 20. Lascaux would have paid for the same expedition, and left you 20 closer to winning.
lesson-pay-leaver = Tikal is yours! Someone must leave, but not Hugo: an explorer hired this turn stays if their skills add up to less than each of the others’. So a weak helper costs you a good explorer. Choose either.
lesson-pay-done = You went from 75 to 120 in one turn! Win a cheap site early, then spend it on a dear expedition: that is much faster than saving gold.

## 4-customs.toml
lesson-customs = The customs sign
lesson-customs-open = Nobody can scout or dig where the customs sign stands. Your rival has put it on Africa, where you want Great Zimbabwe (needs 3/0/1). Moving the sign uses one explorer’s action. Who carries it to Europe?
lesson-customs-digger-spent = Africa is open, but Bruno has now acted and cannot dig this turn. Dario and Greta have only 2 maps, and Great Zimbabwe needs 3.
lesson-customs-dig = Africa is open, and Bruno is still free. Dig now, before your rival can block it again. You have just enough gold.
lesson-customs-team = This time you can choose your team. After a success your turn goes on, and whoever stayed behind can still act. You will have one more job for somebody, so whom do you send?
lesson-customs-all-spent = You win the site, but Bruno could have done it alone. Now all your explorers have acted, and nobody is left for another job.
lesson-customs-leaver = As always, one explorer leaves, and it need not be one of the team. Let Greta go: she is your weakest, and she has acted already.
lesson-customs-block = After every expedition the sign moves to that continent. Dario can move it on, into your rival’s way. With skills of 4/5/3, could your rival win the site in Asia or in America? Block that one.
lesson-customs-wrong-block = Nazca in America needs 5 maps, and your rival has only 4. But Asia stays open, and their explorers are strong enough for Göbekli Tepe, worth 50.
lesson-customs-done = To dig in Asia, your rival must first spare an explorer to move the sign. Watch where rivals scout: that is usually where they want to dig.

## 5-poach.toml
lesson-poach = Hire a rival’s explorer
lesson-poach-whom = Persepolis needs 3/2/3, and you have no maps. You may also hire a rival’s explorer, unless it is their only one. You pay them 10 gold, and they cannot refuse. Whom do you hire?
lesson-poach-too-cheap = Cleo is cheaper, but she brings only 1 in maps, and Persepolis needs 3. You cannot hire again this turn.
lesson-poach-too-weak = Greta brings 2 maps, and Persepolis needs 3. Your rival is 10 gold richer, and you cannot hire again this turn.
lesson-poach-now = Ada is yours, but your rival can hire her back in just the same way, with the gold that you paid. You have 15 left. Do you dig now, or keep it for later?
lesson-poach-waited = You paid 10 gold for Ada and did not use her. That gave your rival a whole turn in which to hire her back or block Asia. Hire from a rival only to dig at once.
lesson-poach-team = Now your rival cannot stop you. Pick a team for Persepolis. The smaller it is, the more explorers stay free to scout or move the sign.
lesson-poach-done = Persepolis is worth 65, well above the 25 that you spent. But beware near the end: your 10 gold counts for your rival, and whoever reaches 250 wins at once, even on your turn.

## 6-win.toml
lesson-win = Win the game
lesson-win-alone = Your rival has 245 and will win by taking gold. You have 200, and this one turn to reach 250. Machu Picchu in America is worth 90. Plan the whole turn before you move: you are on your own!
lesson-win-done = You win! You hired what was missing, spared the right explorer for the sign and paid with a cheap site. You are ready for a whole game. With three players the target is 225, with four 200.
lesson-win-lost = Your rival reached 250 first. Machu Picchu needs 4/3/3: who in the camp fills your gap? Who can then be spared to move the sign? Pay with a cheap site, such as Carnac, or you fall short.
