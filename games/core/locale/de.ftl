language-name = Deutsch
default-name = Spieler { $number }
number = { $value }
two-sentences = { $first } { $second }
listed = { $first } und { $last }
confirm-move = Ist das dein Zug?
end-turn = Zug beenden
standings = Spielstand
own-text = Wird nicht umgesetzt: „{ $text }“
own-text-of = { $name }: { $text }
own-texts-heading = Kartentext, der nicht umgesetzt wird
text-not-enforced = { $count ->
        [one] 1 Karte dieses Pakets hat
       *[other] { $count } Karten dieses Pakets haben
    } Text, der nicht umgesetzt wird. Mehr unter Details.

forced = Keine Wahl für { $seat }: { $why }.
line-and-why = { $line } ({ $why })
seat-and-why = { $seat } ({ $why })
passed = { $seat } passt.
several-passed = { $who }: gepasst.
decided = { $seat } hat sich entschieden.
several-decided = Entschieden: { $who }.
took-back = { $seat } nimmt einen Zug zurück.
won = { $count ->
    [0] Niemand gewinnt.
    [one] { $seats } gewinnt!
   *[other] Der Sieg wird geteilt: { $seats }.
}

game-over = Das Spiel ist vorbei.
not-your-turn = Du hast gerade nichts zu entscheiden. Wir warten auf { $seats }.
nothing-to-choose = Dafür gibt es gerade nichts zu wählen.
move-too-long = Ein Zug hat höchstens { $limit } Zeichen.
move-incomplete = Das ist erst der Anfang eines Zuges. { $prompt } ({ $choices })
extra-words = „{ $move }“ ist schon ein ganzer Zug; „{ $extra }“ gehört nicht dazu.
unknown-word = „{ $word }“ steht hier nicht zur Wahl. { $offer }
ambiguous-word = „{ $word }“ passt auf { $choices }. Schreib es weiter aus.
no-such-combination = Diese Kombination geht nicht. { $offer }
you-can-use = Möglich ist: { $choices }.
named-too-often = Du hast „{ $word }“ { $named }-mal genannt, es geht aber nur { $there }-mal.
wrong-count = Wähle { $min } bis { $max }; genannt hast du { $named }.
wrong-number = Hier braucht es eine ganze Zahl von { $min } bis { $max }, nicht „{ $word }“.

undo-nothing = Du hast keinen Zug, den du zurücknehmen könntest.
undo-other-moved = Zuletzt hat { $rival } gezogen; zurücknehmen kannst du nur eigene Züge.
undo-revealed = Dieser Zug hat etwas Verdecktes gezeigt und bleibt deshalb stehen.
undo-once = Du hast diesen Zug schon einmal zurückgeholt.

ask-order = Welchen Dauerauftrag erteilst du? Nur du siehst ihn.
no-orders-now = Gerade gibt es keinen Dauerauftrag zu erteilen.
order-stopped-undo = Dein Dauerauftrag ist beendet, weil du seinen Zug zurückgenommen hast.
rewound = Das Spiel ist auf einen früheren Zug von { $seat } zurückgesetzt.{ $secrets ->
        [0] { "" }
       *[other] { " " }Seitdem wurde Verdecktes gesehen, und es kommt wieder genauso.
    }
chart-moves = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
order-stopped-rewind = Das Zurücksetzen hat deine Daueraufträge gelöscht.
exact-count = Wähle genau { $min }; genannt hast du { $named }.

all-points = Punkte
earlier-points = Früher im Spiel
order-and-why = „{ $order }“ – { $reason }
choice-gone = Diese Wahl gibt es nicht mehr, daher wurde nichts gespielt. So steht es jetzt.
warn-game-ends = Das beendet das Spiel.
why-soon = Bis zu deinem nächsten Zug: { $figures }.
why-last = Bis zum Ende: { $figures }.
why-lead = Gegenüber dem stärksten Gegner endest du bei etwa { $amount }.
why-figure = { $name } { $amount }
more = +{ $amount }
less = −{ $amount }
chart-round = Runde
review-title = Analyse für { $seat }: Siegchancen
review-alt = Ein Diagramm der Siegchancen aller. Deine lagen zu Beginn bei { $first } %, zur Hälfte bei { $half } % und am Ende bei { $last } %, insgesamt zwischen { $low } % und { $high } %.
review-gaps = Hier holte { $seat } mehr als du: { $figures }.
review-no-mistakes = Du hast keine klaren Fehler gemacht.
review-brief = { $decided ->
        [0] { $high } % → { $low } %
       *[other] −{ $points ->
            [one] 1 Punkt
           *[other] { $points } Punkte
        }
    }
review-luck = { $good ->
        [0] Du hattest Pech: Es hat dich etwa { $amount } Prozentpunkte Siegchance gekostet.
       *[other] Du hattest Glück: Es hat dir etwa { $amount } Prozentpunkte Siegchance gebracht.
    }
review-luck-even = Glück und Pech hielten sich etwa die Waage.
review-mistake = Fehler { $number }
review-best = Deine beste Entscheidung
review-played = Dein Zug: { $line }
review-better = Besser: { $line }
review-worse = Schlechter: { $line }
review-cost = { $decided ->
        [0] Deine Siegchance fiel von { $high } % auf { $low } %.
       *[other] Das Spiel war so gut wie entschieden, aber das kostete etwa { $points ->
            [one] 1 Punkt
           *[other] { $points } Punkte
        }.
    }
review-gain = { $decided ->
        [0] Deine Siegchance lag bei { $high } % statt bei { $low } %.
       *[other] Das Spiel war so gut wie entschieden, aber das brachte etwa { $points ->
            [one] 1 Punkt
           *[other] { $points } Punkte
        }.
    }
review-why = Was der bessere Zug ändert – { $changes }
review-why-yours = Was dein Zug ändert – { $changes }
review-then = dann
not-in-this-step = Dieser Zug gehört nicht zu diesem Schritt.
puzzle-best = Am besten: { $line }
puzzle-next = Am zweitbesten: { $line }
puzzle-gap = { $points ->
        [0] Deine Siegchancen liegen bei { $high } % statt { $low } %.
       *[other] Gegen die stärkste Konkurrenz bringt das bis zum Ende etwa { $points } Punkte.
    }
