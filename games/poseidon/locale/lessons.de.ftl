lesson-found = Ein Volk gründen
lesson-found-goal = Du investierst in griechische Seefahrervölker. Ihre Anteile heißen Ämter. Nach elf Handelsrunden gewinnt das größte Vermögen: dein Bargeld plus deine Ämter. Zuerst aber kaufen alle Sonderkarten. Nimm Tribut.
lesson-found-cards = Eine Sonderkarte bringt dir jede Runde Einkommen, bis du ihre Fähigkeit einmal einsetzt. Zwei hast du schon, eine kaufst du noch. Nimm Troja: Die Karte ist billig, und dein Bargeld brauchst du gleich.
lesson-found-thebes = Gründe Theben mit Ansehen 80: So viel kostet ein Amt. Es entstehen fünf Ämter, für die die Bank 400 in Thebens Kasse zahlt. Du kaufst drei und wirst König, entscheidest also für das Volk.
lesson-found-pool = Die zwei übrigen Ämter warten in der Box auf Käufer. Theben hat noch 15 Potentiale: Spielsteine für die Landkarte oder für weitere Ämter. Pro Zug darfst du einmal kaufen, also beende ihn.
lesson-found-larissa = Bargeld verdient nichts, also gründe auch Larissa. Seine Schiffe kauft es aus der Kasse, nicht von deinem Bargeld, und Schiffe bringen das Geld. Mit welchem Ansehen startet es besser?
lesson-found-cheap = Du hast 60 gespart, aber die Kasse bekam 300 statt 400: ein ganzes Schiff weniger. Und deine drei Ämter sind diese 60 weniger wert, reicher bist du also nicht.
lesson-found-done = Du regierst zwei Völker. So eröffnest du zu zweit gut: zwei Völker mit Ansehen 80 oder 90. Mit mehr Spielern gründest du eines mit 60 bis 80.

lesson-turn = Der erste Zug eines Volkes
lesson-turn-card = Jetzt handeln die Völker: eine Völkerrunde. Sie beginnt mit der Frage nach deinen Karten. Tribut zahlt dir 25 pro Runde oder einmalig 200 in eine Kasse. In beiden Kassen liegen 400. Brauchen sie das schon?
lesson-turn-used = Theben hat jetzt 600, obwohl ein Schiff nur 100 kostet, und deine 25 pro Runde sind für immer weg. Behalte eine Karte, bis ihre Fähigkeit wirklich hilft.
lesson-turn-allowance = Dann darf sich ein König aus jeder Kasse eine kleine Entnahme gönnen. Kassen zählen nicht zu deinem Vermögen, dein Bargeld schon. Greif also zu, außer ein Volk braucht jede Münze für ein Schiff.
lesson-turn-post = Jedes Volk zieht zuerst sein kleines Erkundungsschiff, vorerst ein Feld weit. Auf einem freien weißen Kreis wird ein Potential zur Station, die später die Zahl des Feldes einbringt. Bau eine in Eretria.
lesson-turn-ship = Stationen bringen nur etwas, wenn ein Handelsschiff sie auf einer Fahrt besucht. Jedes Volk muss eines besitzen. Die Kasse kauft das nächste: ein 2er-Schiff, das zwei Schritte fährt, für 100. Kauf es.
lesson-turn-end = Ein Volk erkundet, handelt und kauft erst dann Schiffe. Dieses fährt also ab der nächsten Runde. Beende den Zug. Die anderen Völker folgen, das höchste Ansehen zuerst.
lesson-turn-larissa = Jetzt erkundest du für Larissa. Schwarze Balken versperren den Weg, und eine Station braucht einen freien Kreis. Mit welchem Zug verdient sein erstes Schiff mehr?
lesson-turn-sea = Das ist offenes Meer ohne Kreis, also hat Larissa in dieser Runde nichts gebaut. Stationen kosten kein Geld: Bau eine, wann immer sie am Weg deiner Schiffe liegt.
lesson-turn-done = Beide Völker haben eine Station neben ihrem Heimathafen. So läuft jede Völkerrunde: Karten, Entnahme, dann der Zug jedes Volkes.

lesson-route = Eine Route aufbauen
lesson-route-chain = Eine Fahrt beginnt im Heimathafen Theben und kassiert an jeder eigenen Station am Weg. Bau also eine Kette. Dein Schiff fährt zwei Schritte: Welche neue Station bringt ihm mehr?
lesson-route-poor = Skyros ist nur 1 wert, die Fahrt bringt also 8. Mit Andros, Wert 2, bringt sie 9, und diesen Unterschied verdient jedes Amt in jeder Runde.
lesson-route-sail = Die beste Route wird für dich gesucht: 4 + 3 + 2 = 9. Jedes Amt verdient die ganzen 9, und das Ansehen steigt ein Feld. Bleiben bringt stattdessen der Kasse 100. Was macht dich reicher?
lesson-route-stayed = Die Kasse bekam 100, aber dieses Geld gehört dir nicht. Die Fahrt hätte dir 27 gebracht und deine drei Ämter um 15 wertvoller gemacht.
lesson-route-fleet = Bis zu drei Schiffe bilden die Flotte eines Volkes und zählen ihre Schritte für eine Fahrt zusammen. Deine nächste Station wird drei Schritte von der Heimat entfernt liegen. Ist Theben dafür bereit?
lesson-route-short = Mit nur zwei Schritten kommt die nächste Fahrt nicht über Andros hinaus, so lang die Kette auch wird. Ein zweites 2er-Schiff macht daraus vier Schritte.
lesson-route-temples = Jetzt erreicht Theben Delos, einen Tempel. Tempel zahlen auch ohne Station; goldene wie Delphi wollen vorher eine Spende. Einmal darf ein Volk zudem eine neue Heimat als zweiten Startpunkt bauen. Beende den Zug.
lesson-route-done = So verdient ein Volk: mit einer Kette von Stationen ab der Heimat und einer Flotte, die bis zu ihrem Ende reicht. Lass beide zusammen wachsen.

lesson-ships = Bleiben und die Flotte erneuern
lesson-ships-stay = Als Nächstes gibt es ein 4er-Schiff für 250. Sobald es jemand kauft, verfallen alle 2er ersatzlos. Theben hat nur 2er und 180 in der Kasse. Fahren oder bleiben?
lesson-ships-sailed = Du hast etwas verdient, aber mit 180 kann Theben das 4er-Schiff nicht kaufen. Ist ein anderes Volk schneller, verliert Theben die ganze Flotte und verpasst eine Fahrt. Bleiben bringt das fehlende Geld.
lesson-ships-buy = Jetzt liegen 280 in der Kasse. Kauf das 4er-Schiff: Auch die 2er deines Gegners verfallen, und Phase 2 von vier beginnt. Mit jeder Phase ziehen Erkundungsschiffe weiter, mehr Kreise öffnen sich, und Bleiben bringt mehr.
lesson-ships-issue = Zu Beginn von Phase 2 und 3 darf jedes Volk neue Ämter in die Box ausgeben. Jedes kostet ein Potential, und die Bank zahlt dafür das Ansehen in die Kasse. Theben hat nur noch 30. Wie viele?
lesson-ships-none = Theben bleibt bei 30, dabei kosten Schiffe bald 350 und mehr. Vier Ämter bringen 360, kosten dich nichts und lassen sieben Potentiale für Stationen übrig.
lesson-ships-again = Auch Larissa braucht Geld: Das erste 6er-Schiff beginnt Phase 3 und lässt sein 3er verfallen. Neue Ämter nehmen deinen nichts weg, denn jedes verdient die ganze Fahrt. Gib vier aus.
lesson-ships-endless = Zuletzt kommen Endlos-Schiffe (∞) mit beliebig vielen Schritten. Sie kosten 1000; ein altes Schiff wird zum halben Preis angerechnet. Das erste beginnt Phase 4: Die 4er verfallen, Tempel zahlen nicht mehr. Beende den Zug.
lesson-ships-done = Fahren ist die Regel. Bleib, wenn das ein Schiff bezahlt, das deine Flotte überdauert. Schiffe ab dem 5er verfallen nie.

lesson-crown = Kaufen, verkaufen, Krone nehmen
lesson-crown-buy = Alle zwei Völkerrunden kommt eine Ämterrunde, fünf insgesamt. Du darfst auch Ämter gegnerischer Völker kaufen. Die Spalte „Zahlt“ zeigt, was ein Amt pro Fahrt verdient. Kauf das einträglichere und beende den Zug.
lesson-crown-weak = Sparta ist billiger, zahlt aber nur 11 pro Fahrt, und sein Ansehen steigt um 5. Milet zahlt 16 und steigt um 10, dort wächst dein Geld also schneller.
lesson-crown-sell = Noch ein Amt von Milet kostet 100, du hast 54. Verkauf ein Amt: Du bekommst sein Ansehen in bar. Verkauft aber ein König sein eigenes Volk, fällt dessen Ansehen. Welches gibst du her?
lesson-crown-own = Du bist König von Theben, also fiel es von 90 auf 85, und deine drei übrigen Ämter verloren 15. Sparta regiert dein Gegner: Dieser Verkauf kostet dich nichts.
lesson-crown-fourth = Du hältst drei Ämter von Milet, so viele wie sein König. Wer am Ende der Runde mehr hält, darf die Krone nehmen und wird König. Kauf ein viertes.
lesson-crown-limits = Ein Zug erlaubt einen Kauf und beliebige Verkäufe. Verkauftes bekommst du in dieser Runde nicht zurück. Ein König behält immer drei Ämter, und zu zweit darfst du insgesamt 21 halten. Beende den Zug.
lesson-crown-pass = Dein Gegner hat gepasst, und die Runde endet, wenn alle nacheinander passen. Dein Bargeld ist angelegt und arbeitet, wie es sein soll. Passe also auch.
lesson-crown-take = Vier gegen drei: Nimm die Krone. Dann entscheidest du, ob Milet fährt oder bleibt, und bekommst die Entnahme. Du haftest aber auch für seine Schiffe: Vorsicht bei alter Flotte und leerer Kasse!
lesson-crown-done = Milet gehört dir. Denk daran, dass eine Fahrt alle Besitzer bezahlt: Wo dein Gegner mehr Ämter hält als du, nützt sie ihm mehr als dir.

lesson-forced = Der Zwangskauf
lesson-forced-rescue = Larissas Schiffe sind verfallen, die Kasse ist leer, doch ein Schiff ist Pflicht. Das heißt Zwangskauf: Das Ansehen fällt, das Volk gibt Ämter aus, und den Rest zahlst du, notfalls durch Verkäufe. Probier es.
lesson-forced-cost = Das hat dich selbst 430 gekostet, und du musstest ein Amt verkaufen. Bringt ein König nicht genug auf, ist er bankrott: Sein Bargeld ist weg, und das Spiel endet mit dieser Runde. Beende den Zug.
lesson-forced-thebes = Auch Theben hat kein Schiff und kann deshalb nicht einmal fürs Bleiben kassieren. Das nächste kostet 1000, in der Kasse liegen 21. Beende das Erkunden und such einen Ausweg.
lesson-forced-offer = Ab Phase 2 darf ein Volk für das Schiff eines anderen jeden Preis bieten, sogar 1. Dessen König entscheidet. Wer ist König von Milet mit seinen drei Schiffen?
lesson-forced-ruin = Du konntest die 1000 nicht aufbringen und bist bankrott. Milets König bist du selbst: Es hätte Theben ein Schiff für 1 verkauft.
lesson-forced-done = Gerettet, für eine Münze. Larissa fehlte selbst die. Ersetze alte Schiffe also rechtzeitig, und lass eine Münze in jeder Kasse, deren Flotte verfallen könnte.

lesson-win = Gewinne die letzte Runde
lesson-win-alone = Die letzte Runde: Du liegst 232 zurück, und nur deine Völker Theben und Larissa ziehen noch. Thebens Flotte hat zwei Schritte übrig. Kassen zählen am Ende nichts. Sieh unter Markt, wer welche Ämter hält, und gewinne!
lesson-win-done = Gewonnen! Du hast die Fahrt verlängert, die dich bezahlt, und die zurückgehalten, die deinen Gegner bezahlt. Du bist bereit für eine echte Partie.
lesson-win-lost = Das reicht nicht. Von Theben hältst du acht Ämter: Bau zwei Felder weiter noch eine Station und fahre. Von Larissa hält dein Gegner sechs, du drei. Wem nützt also diese Fahrt?
