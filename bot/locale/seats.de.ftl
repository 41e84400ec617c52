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
won-by-resignation = Wer seinen Platz abgegeben oder weniger als die Hälfte selbst gespielt hat, wird Letzter, egal mit wie vielen Punkten.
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
took-over-mark = übernahm von { $name } (letzter Platz)
stood-in-mark = 🏳️ weniger als die Hälfte selbst gespielt
won-by-claim = { $seat } hat den Sieg beansprucht, nachdem alle anderen aufgegeben hatten; die Punkte entscheiden also nicht.
too-short-to-rate = Das Spiel endete, bevor alle am Zug waren, und ändert deshalb keine Wertung.
rematch-closed = Diese Revanche ist geschlossen. Mit „Revanche“ unter dem Endstand öffnest du eine neue.
ask-offer = Deinen eigenen Platz { $name } anbieten? Wird er übernommen, wirst du Letzter, egal mit wie vielen Punkten.
button-offer = Meinen Platz anbieten
button-decline-seat = Ablehnen
button-withdraw = Angebot zurückziehen
offer-declined = Der angebotene Platz wurde abgelehnt.
offer-withdrawn = Das Angebot des Platzes wurde zurückgezogen.
not-your-offer-to-end = Ablehnen kann nur, wem der Platz angeboten ist; zurückziehen nur, wer ihn angeboten hat oder dort sitzt.
knows-another-seat = Diese Person hatte schon einen anderen Platz in diesem Spiel und würde die Geheimnisse beider kennen.
season-table-stays = Einen Saisontisch kann nur die Organisation absagen oder alle, die dort gesetzt wurden, und davon ist jemand gegangen.
