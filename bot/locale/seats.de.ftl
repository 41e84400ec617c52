button-agree = Zustimmen
button-refuse = Ablehnen
button-stand-in = Computer soll den Platz halten
button-reclaim = Meinen Platz zurücknehmen
button-take-seat = Platz übernehmen
button-resign = Aufgeben
button-claim-win = Sieg beanspruchen
button-play-on = Weiterspielen
button-cancel-now = Spiel abbrechen
button-offer = Meinen Platz anbieten
button-decline-seat = Ablehnen
button-withdraw = Angebot zurückziehen

vote-counted = Deine Antwort ist gezählt: { $agreed } von { $needed } nötigen stimmen zu.
vote-failed = Der Vorschlag wurde abgelehnt; das Spiel geht unverändert weiter.
vote-closed = Diese Abstimmung ist beendet.
press-again = Das hat zu lange gedauert; drücke bitte noch einmal.
vote-open = Eine Abstimmung wartet auf dich: siehe Mehr.
no-vote-for-you = Darüber stimmst du nicht mit ab.
carried-stand-in = Der Computer hält jetzt den Platz.
carried-replace = Der Platz ist angeboten; er wechselt, sobald angenommen wird.
stand-in = Der Computer hält den Platz von { $seat }. Zurücknehmen geht jederzeit.
reclaimed = { $seat } ist zurück am Tisch.
seat-is-yours = Dein Platz gehört dir schon.
seat-offered = Dir wird der Platz von { $seat } angeboten. Du riskierst nichts: Keine Niederlage zählt für deine Statistik oder Wertung.
not-your-offer = Dieser Platz wurde jemand anderem angeboten.
computer-holds-it = Diesen Platz spielt schon der Computer.
newcomer-seated = Diese Person hat in diesem Spiel schon einen Platz.
replace-in-channel = Nutze das im Kanal des Spiels, wo der Platz angenommen werden kann.
no-bots = Ein Bot kann keinen Platz übernehmen. Ohne Angabe hält ihn der Computer.
ask-resign = { $game } aufgeben? Der Computer übernimmt deinen Platz endgültig, und du wirst als Letzter gewertet.
you-resigned = Du hast aufgegeben.
carried-rewind = Das Spiel ist zurückgesetzt.
nothing-to-rewind = Es hat noch niemand einen Zug gespielt.
rewind-gone = Dieser Zug gehört nicht mehr zum Spiel.
rewind-other-rules = Seit diesem Zug wurden die Regeln korrigiert; ich kann ihn nicht wiederherstellen.
vote-lapsed = Die Abstimmung ist verfallen; das Spiel geht unverändert weiter.
offer-lapsed = Das Angebot für den Platz ist verfallen. Mit /game replace lässt es sich erneuern.
ask-stand-in = Soll der Computer ab jetzt für dich spielen? Du kannst den Platz jederzeit zurücknehmen, aber seine Züge gelten, und macht er mehr als die Hälfte, wirst du Letzter.
last-person = Außer dir spielt gerade kein Mensch; das Spiel kann einfach auf dich warten. Nutze /game pause.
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
not-absent = Das braucht das eigene Wort der Person, außer sie ist nach der letzten Warnung überfällig, seit über 21 Tagen am Stück abwesend oder hat den Server verlassen.
resigned = { $seat } hat aufgegeben; der Computer übernimmt den Platz.
ask-resign-alone = { $game } aufgeben? Außer dir spielt kein Mensch mit, daher endet das Spiel damit, ohne Ergebnis.
all-resigned = Alle anderen haben aufgegeben. Nimm jetzt den Sieg oder spiele gegen den Computer weiter.
nothing-to-claim = Es gibt keinen Sieg zu beanspruchen: Jemand spielt noch mit, oder du hast dich fürs Weiterspielen entschieden.
ask-cancel = Diese Partie { $game } abbrechen? Sie endet ohne Ergebnis und lässt sich nicht fortsetzen.
ask-cancel-not-claim = Diese Partie { $game } abbrechen? Sie endet ohne Ergebnis. Mit /turn kannst du stattdessen den Sieg beanspruchen.
ask-offer = Deinen eigenen Platz { $name } anbieten? Wird er übernommen, wirst du Letzter, egal mit wie vielen Punkten.
offer-declined = Der angebotene Platz wurde abgelehnt.
offer-withdrawn = Das Angebot des Platzes wurde zurückgezogen.
not-your-offer-to-end = Ablehnen kann nur, wem der Platz angeboten ist; zurückziehen nur, wer ihn angeboten hat oder dort sitzt.
knows-another-seat = Diese Person hatte schon einen anderen Platz in diesem Spiel und würde die Geheimnisse beider kennen.
season-table-stays = Einen Saisontisch kann nur die Organisation absagen oder alle, die dort gesetzt wurden, und davon ist jemand gegangen.
replaced = { $seat } übernimmt den Platz von { $name }.
left-to-computer = { $name } hat aufgegeben; der Computer übernimmt den Platz.
seat-held = Der Computer hält deinen Platz. Nimm ihn zurück, um zu spielen.
ask-rewind = Zurück an den Anfang welches Zuges? Alle müssen zustimmen.
