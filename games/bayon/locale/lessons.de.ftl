## 1-hire.toml
lesson-hire = Gold und Forscher
lesson-hire-goal = Deine Forscher graben alte Fundstellen aus. Wer mit Gold und Fundstellen zusammen zuerst 250 erreicht, gewinnt. Dein Balken zeigt, wie weit du bist. Graben kostet Geld, also nimm zuerst Gold.
lesson-hire-skills = Gold nehmen kostet den ganzen Zug. Nun zu Ada: Forscher haben drei Werte, nämlich Karten, Graben und Forschung. Ada hat 3/1/0, liest also gut Karten und gräbt schlecht. Sie braucht Hilfe: Spare noch einmal.
lesson-hire-choose = Statt Gold zu nehmen, darfst du pro Zug einen Forscher aus dem Camp anheuern, für 5 Gold. Deine Forscher zählen ihre Werte zusammen, und die meisten Fundstellen verlangen alle drei. Wer kann, was Ada fehlt?
lesson-hire-more-maps = Greta bringt nur Karten mit, und die hat Ada schon. Zusammen haben sie 5/1/0: kaum Graben, keine Forschung. Das reicht für fast keine Fundstelle.
lesson-hire-end = Zusammen haben Ada und Dario 3/4/1, also von allem etwas. Wer neu ist, dürfte sofort loslegen, doch dazu mehr in der nächsten Lektion. Nimmst du kein Gold, beendest du deinen Zug selbst. Tu das jetzt.
lesson-hire-done = In jedem Zug nimmst du entweder 5 Gold, oder du heuerst an und setzt Forscher ein. Vier darfst du behalten. Passt im Camp niemand, bekommst du für 5 Gold auch einen verdeckten vom Stapel.

## 2-dig.toml
lesson-dig = Erst nachsehen, dann graben
lesson-dig-scout = Jeder Kontinent ist ein verdeckter Stapel Fundstellen, und nur die oberste lässt sich ausgraben. Erkunden zeigt sie dir allein und ist gratis, geht aber nicht, wo das Zollschild steht. Lass Ada Europa erkunden.
lesson-dig-needs = Stonehenge ist 30 wert und braucht 1/2/1: Deine Forscher müssen zusammen alle drei Zahlen erreichen. Jeder handelt einmal pro Zug; Adas Haken zeigt, dass sie schon dran war. Lass Dario Afrika erkunden.
lesson-dig-rest = In Afrika liegt Gizeh, 55 wert. Beide Forscher waren dran, also kann jetzt keiner graben. Beende den Zug: Im nächsten sind sie wieder frei, und das Bild merkt sich, was du gesehen hast.
lesson-dig-where = Eine Grabung heißt Expedition. Den Preis auf der Münze des Kontinents zahlst du, ob sie gelingt oder nicht. Dein Team, Ada und Dario, hat 3/4/1. Vergleiche das mit beiden Fundstellen: Wo gräbst du?
lesson-dig-too-weak = Gizeh braucht 2 Forschung, du hast nur 1. Deine 10 Gold sind weg, und Gizeh kommt unter den Stapel. Ein Fehlschlag kostet dich außerdem einen Forscher und den Rest des Zugs.
lesson-dig-leaver = Stonehenge gehört dir! Doch nach jeder Expedition muss ein Forscher gehen. Plane voraus: Als Nächstes willst du Gizeh, und für die Forschung könntest du Edda aus dem Camp anheuern. Wen kannst du entbehren?
lesson-dig-no-spade = Gizeh braucht bei Graben 3, und genau das konnte Dario. Ada und Edda kämen zusammen nur auf 1.
lesson-dig-done = Aus 5 Gold wurde eine Fundstelle im Wert von 30, und mit Edda schafft Dario als Nächstes Gizeh. Das ist der Kern des Spiels: erkunden, Fehlendes anheuern, graben.

## 3-pay.toml
lesson-pay = Mit Fundstellen bezahlen
lesson-pay-hire = Teure Kontinente bergen reichere Fundstellen. In Amerika hast du Tikal erkundet: Es ist 75 wert und braucht 3/3/3. Bei einem Wert reichen Ada und Edda nicht. Wen heuerst du mit deinen letzten 5 Gold an?
lesson-pay-no-spade = Bruno wirkt stärker, kann aber nicht graben. Du hast bei Graben weiter nur 1, Tikal braucht 3. Und anheuern darfst du nur einmal pro Zug.
lesson-pay-spend = Amerika kostet 20, dafür müsstest du vier Züge sparen. Du kannst aber auch mit einer gewonnenen Fundstelle zahlen. Sie ist dann weg, und Wechselgeld gibt es nicht. Welche gibst du her: Karthago (45) oder Lascaux (25)?
lesson-pay-overpaid = Du hast 45 für einen Preis von 20 hergegeben. Lascaux hätte dieselbe Expedition bezahlt, und du wärst dem Sieg um 20 näher.
lesson-pay-leaver = Tikal gehört dir! Jemand muss gehen, aber nicht Hugo: Wer in diesem Zug kam und in der Summe schwächer ist als jeder andere, bleibt. Eine schwache Aushilfe kostet dich also einen guten Forscher. Wähle frei.
lesson-pay-done = Von 75 auf 120 in einem Zug! Hol dir früh eine billige Fundstelle und bezahle damit eine teure Expedition. Das geht viel schneller als Sparen.

## 4-customs.toml
lesson-customs = Das Zollschild
lesson-customs-open = Wo das Zollschild steht, kann niemand erkunden oder graben. Dein Gegner sperrt damit Afrika, wo du Groß-Simbabwe willst (braucht 3/0/1). Das Schild zu versetzen kostet die Aktion eines Forschers. Wer trägt es nach Europa?
lesson-customs-digger-spent = Afrika ist offen, aber Bruno war nun dran und kann in diesem Zug nicht graben. Dario und Greta haben bei Karten nur 2, Groß-Simbabwe braucht 3.
lesson-customs-dig = Afrika ist offen, und Bruno ist noch frei. Grabe jetzt, bevor dein Gegner es wieder sperrt. Dein Gold reicht genau.
lesson-customs-team = Diesmal kannst du dein Team wählen. Nach einem Erfolg geht dein Zug weiter, und wer nicht im Team war, darf noch handeln. Du hast gleich noch eine Aufgabe zu vergeben. Wen schickst du?
lesson-customs-all-spent = Du gewinnst die Fundstelle, aber das hätte Bruno allein geschafft. Nun waren alle deine Forscher dran, und für eine weitere Aufgabe ist niemand frei.
lesson-customs-leaver = Wie immer geht ein Forscher, und es muss keiner aus dem Team sein. Entlasse Greta: Sie ist die Schwächste und war schon dran.
lesson-customs-block = Nach jeder Expedition wandert das Schild auf deren Kontinent. Dario kann es deinem Gegner in den Weg stellen. Dessen Forscher haben zusammen 4/5/3. Reicht das für Asien oder für Amerika? Sperre diesen Kontinent.
lesson-customs-wrong-block = Nazca in Amerika braucht bei Karten 5, dein Gegner hat nur 4. Asien bleibt dagegen offen, und für Göbekli Tepe (50) reichen seine Forscher.
lesson-customs-done = Um in Asien zu graben, muss dein Gegner erst einen Forscher für das Schild abstellen. Achte darauf, wo andere erkunden: Dort wollen sie meist graben.

## 5-poach.toml
lesson-poach = Forscher abwerben
lesson-poach-whom = Persepolis braucht 3/2/3, und dir fehlen Karten. Statt im Camp darfst du auch beim Gegner anheuern, nur nicht seinen einzigen Forscher. Du zahlst ihm 10 Gold, ablehnen kann er nicht. Wen holst du?
lesson-poach-too-cheap = Cleo ist billiger, bringt bei Karten aber nur 1 mit, und Persepolis braucht 3. Noch einmal anheuern darfst du in diesem Zug nicht.
lesson-poach-too-weak = Greta bringt bei Karten 2 mit, Persepolis braucht 3. Dein Gegner ist um 10 Gold reicher, und noch einmal anheuern darfst du in diesem Zug nicht.
lesson-poach-now = Ada gehört dir, aber dein Gegner kann sie genauso zurückholen, mit deinem Gold. Du hast noch 15. Gräbst du jetzt, oder hebst du sie für später auf?
lesson-poach-waited = Du hast 10 Gold für Ada bezahlt und sie nicht eingesetzt. So bekam dein Gegner einen ganzen Zug, um sie zurückzuholen oder Asien zu sperren. Wirb nur ab, wenn du sofort gräbst.
lesson-poach-team = Jetzt kann dein Gegner dich nicht mehr aufhalten. Wähle ein Team für Persepolis. Je kleiner es ist, desto mehr Forscher bleiben frei, um zu erkunden oder das Schild zu versetzen.
lesson-poach-done = Persepolis ist 65 wert, weit mehr als deine 25 Gold. Aber Vorsicht gegen Ende: Deine 10 Gold zählen für den Gegner, und wer 250 erreicht, gewinnt sofort, auch in deinem Zug.

## 6-win.toml
lesson-win = Gewinne die Partie
lesson-win-alone = Dein Gegner hat 245 und gewinnt, sobald er Gold nimmt. Du hast 200 und nur diesen Zug, um 250 zu erreichen. Machu Picchu in Amerika ist 90 wert. Plane erst den ganzen Zug: Jetzt bist du auf dich gestellt!
lesson-win-done = Gewonnen! Du hast Fehlendes angeheuert, den richtigen Forscher zum Schild geschickt und mit einer billigen Fundstelle bezahlt. Du bist bereit für eine ganze Partie. Zu dritt ist das Ziel 225, zu viert 200.
lesson-win-lost = Dein Gegner war zuerst bei 250. Machu Picchu braucht 4/3/3: Wer im Camp füllt deine Lücke? Wen kannst du dann für das Schild entbehren? Zahle mit einer billigen Fundstelle wie Carnac, sonst reicht es nicht.
