## Votes
vote-cancel = { $rival } möchte dieses Spiel abbrechen.
vote-stand-in = { $rival } möchte, dass der Computer den Platz von { $seat } hält.
vote-replace = { $rival } möchte den Platz von { $seat } an { $newcomer } geben.
vote-rewind = { $rival } möchte vor diesen Zug von { $seat } zurückgehen: { $turn }{ $secrets ->
        [0] { "" }
       *[other] { " " }Seitdem wurde Verdecktes gesehen.
    }
a-newcomer = jemand Neues
vote-tally = { $motion } Dafür: { $agreed } von { $needed } nötigen. Dagegen: { $refused }.
vote-about-you = { $kind ->
        [stand-in] { $rival } möchte, dass der Computer deinen Platz hält. Mach deinen Zug, dann verfällt die Abstimmung.
        [replace] { $rival } möchte deinen Platz neu besetzen. Mach deinen Zug oder nimm den Platz zurück, dann bleibt er deiner.
        [cancel] { $rival } möchte dieses Spiel abbrechen. Nimm deinen Platz zurück, um mitzustimmen.
       *[rewind] { $rival } möchte dieses Spiel zurückspulen. Keiner deiner eigenen Züge würde zurückgenommen.
    }
your-seat-offered = Die anderen haben deinen Platz jemand Neuem angeboten. Mach vorher deinen Zug oder nimm den Platz zurück, dann bleibt er deiner.
vote-asked-again = Seit dem Vorschlag wurde Verdecktes gesehen, daher wird über das Zurückspulen neu abgestimmt.
carried-cancel = Das Spiel ist abgebrochen.
offer-taken = Der Platz ist übernommen.
away-too-long = { $seat } ist seit 21 Tagen am Stück abwesend. Die Mehrheit der anderen kann den Platz vom Computer halten lassen oder /game replace nutzen.
not-absent = Das braucht das eigene Wort der Person, außer sie ist nach der letzten Warnung überfällig, seit über 21 Tagen am Stück abwesend oder hat den Server verlassen.

## Leaving
left-to-computer = { $name } hat aufgegeben; der Computer übernimmt den Platz.
resigned = { $seat } hat aufgegeben; der Computer übernimmt den Platz.
resigned-mark = 🏳️ aufgegeben
won-by-resignation = Wer aufgegeben hat, wird als Letzter gewertet, egal wie der Platz abgeschnitten hat.
ask-resign-alone = { $game } aufgeben? Außer dir spielt kein Mensch mit, daher endet das Spiel damit, ohne Ergebnis.
all-resigned = Alle anderen haben aufgegeben. Nimm jetzt den Sieg oder spiele gegen den Computer weiter.
button-claim-win = Sieg beanspruchen
button-play-on = Weiterspielen
nothing-to-claim = Es gibt keinen Sieg zu beanspruchen: Jemand spielt noch mit, oder du hast dich fürs Weiterspielen entschieden.
ask-cancel = Diese Partie { $game } abbrechen? Sie endet ohne Ergebnis und lässt sich nicht fortsetzen.
ask-cancel-not-claim = Diese Partie { $game } abbrechen? Sie endet ohne Ergebnis. Mit /turn kannst du stattdessen den Sieg beanspruchen.
button-cancel-now = Spiel abbrechen
table-unattended = Der Computer hält alle Plätze, daher wartet das Spiel. Nimm deinen Platz mit /turn zurück oder beende das Spiel mit /game cancel.
join-running = Das Spiel läuft schon. Wer mitspielt, kann dir mit /game replace einen Platz anbieten.
leave-running = Das Spiel läuft schon. Mit /game resign gehst du endgültig; mit /game replace gibst du deinen Platz dem Computer oder jemand Neuem.
rematch-offered = { $name } hat eine Revanche eröffnet. Bist du dabei?
