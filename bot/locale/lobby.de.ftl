button-join = Mitspielen
button-leave = Verlassen
button-computer = Computer dazu
button-no-computer = Computer weg
button-start = Starten
button-cancel = Abbrechen
pick-topic = Weitere Regeln …
button-make-rated = Gewertet spielen
button-make-friendly = Ungewertet spielen

lobby-title = { $game } · wer spielt mit?
lobby-seats = { $seated } am Tisch · für { $choices ->
        [1] { $most }
       *[other] { $fewest } bis { $most }
    }
lobby-options = Einstellungen
host = Gastgeber
by-dm = per DM
unofficial = Dieser Bot ist inoffiziell.
house-pack = Das Material des Hauspakets ist unser eigener Entwurf, nicht das veröffentlichte.
own-pack = Material: das Paket „{ { $name } }“.
lobby-open = Deine Lobby ist offen. Drücke Starten, wenn alle da sind.
lobby-open-solo = Deine Lobby ist offen. Setze Computer dazu und drücke Starten.
lobby-closed = Die Lobby für { $game } ist geschlossen.
lobby-begun = { $game } hat begonnen. Sitzreihenfolge: { $seats }.
joined = Du hast einen Platz.
left = Du hast die Lobby verlassen.
level-easy = leicht
level-normal = normal
level-strong = stark
about-easy = Spielt wie ein Anfänger
about-normal = Folgt guten Faustregeln
about-strong = Rechnet voraus und braucht manchmal einen Moment
change-level = Stärke eines Computers ändern
computer-added = Ein Computerspieler sitzt jetzt mit am Tisch.
computer-removed = Ein Computerspieler ist gegangen.
started = Das Spiel hat begonnen.
rematch-open = Die Lobby für die Revanche ist offen.
dm-on = Deine Züge in diesem Spiel kommen als Direktnachricht.
dm-off = Du wirst im Kanal erwähnt, wenn du am Zug bist.
table-full = Alle { $most } Plätze sind besetzt.
too-few = Dieses Spiel braucht mindestens { $fewest } Spieler. Lade jemanden ein oder setze einen Computer dazu.
host-only = Das kann nur der Gastgeber oder die Organisation („Kanäle verwalten“ oder die Organisationsrolle).
no-such-variant = { $game } hat keine Variante „{ { $typed } }“. Es gibt: { $variants }.
no-thread-here = Einen neuen Thread kann ich nur aus einem Textkanal eröffnen.
game-for = { $game } · { $choices ->
        [1] { $most }
       *[other] { $fewest } bis { $most }
    } Spieler
help = Ich kümmere mich um Regeln, Geheimnisse und Punkte.
    
    `/game new` eröffnet eine Lobby, hier oder in einer DM mit mir.
    Bist du dran, drücke **Zug machen** oder nutze `/turn`: Diese Ansicht siehst nur du.
    `/play` nimmt einen getippten Zug, `/undo` holt einen zurück.
    `/settings dm:True` schickt dir deine Züge als Direktnachricht.
too-many-games = Du bist in { $limit } offenen Spielen; mehr geht nicht. Beende oder verlasse erst eins.
cannot-move-there = Ein Spiel kann in einen anderen Kanal seines Servers umziehen, oder auf einen anderen Server, wenn sein Kanal verloren ist.
lobby-changed = Die Lobby hat sich gerade geändert; der Klick hat nichts bewirkt.
about-rated = Gewertet: zählt für die Rangliste, ohne Tipps
about-friendly = Freundschaftsspiel: ungewertet, mit Tipps
by-invitation = Auf Einladung
all-invited-seated = Niemand wird mehr erwartet.
you-are-invited = { $name } lädt dich zu diesem Spiel ein. Dein Platz ist reserviert: Drücke Mitspielen oder sage in der Lobby mit Verlassen ab.
invitation-only = Dieses Spiel ist nur für Eingeladene, und du hast keine Einladung oder hast abgesagt. Mit /games show:open findest du einen freien Platz.
you-were-removed = Der Gastgeber hat dich aus dieser Lobby genommen, daher kannst du ihr nicht wieder beitreten.
person-removed = Die Person ist aus der Lobby und kann ihr nicht wieder beitreten.
cannot-remove-host = Der Gastgeber lässt sich nicht entfernen. Deinen eigenen Platz gibst du mit /game leave auf.
nobody-seated = Noch hat kein Mensch einen Platz.
mention-people = „{ { $typed } }“ erkenne ich nicht als Person. Tippe @ und wähle jede aus Discords Liste.
invite-on-a-server = Einladen kannst du nur auf einem Server.
hosted-by = Gastgeber
host-has-your-seat = Auf dem letzten Platz sitzt noch der Gastgeber. Bitte ihn, Verlassen zu drücken, und versuche es dann noch einmal.
invite-others = Du hast ohnehin einen Platz. Erwähne die Leute, mit denen du spielen möchtest.
invite-no-bot = Ein Bot kann keinen Platz einnehmen. Füge in der Lobby einen Computer hinzu.
too-many-guests = Das sind zu viele: { $game } hat { $most } Plätze, und einer davon ist deiner.
guests-shut-out = Eingeladen, aber ohne Zugang zu diesem Kanal: { $who }. Gib den Kanal frei oder zieh mit /game move um.
guest-unnamed = Gast { $number }
guest-invited = { $name } (eingeladen)
no-such-topic = „{ { $typed } }“ ist nicht genau ein Thema von { $game }. Tippe los und wähle aus der Liste.
join-running = Das Spiel läuft schon. Wer mitspielt, kann dir mit /game replace einen Platz anbieten.
leave-running = Das Spiel läuft schon. Mit /game resign gehst du endgültig; mit /game replace gibst du deinen Platz dem Computer oder jemand Neuem.
rematch-offered = { $name } hat eine Revanche eröffnet. Bist du dabei?
rematch-closed = Diese Revanche ist geschlossen. Mit „Revanche“ unter dem Endstand öffnest du eine neue.
dm-off-lost = Du bekommst für dieses Spiel keine DMs mehr. Sein Kanal ist verloren, daher erfährst du nicht, wann du am Zug bist; sieh mit /turn nach.
no-computer = Es sitzt kein Computerspieler am Tisch.
already-seated = Du hast schon einen Platz.
button-learn = Lernen
button-play-level = Gegen den Computer: { $level }
button-play-from = Ab hier spielen
button-learn-first = 🎓 Neu bei { $game }? Lerne es
hello = Hallo! Ich leite hier Brettspiele: { $games }. Die Regeln kenne ich, ihr müsst es nicht. Lernt eines in zehn Minuten, löst das Rätsel des Tages oder eröffnet einen Tisch.
button-new = Neues Spiel
