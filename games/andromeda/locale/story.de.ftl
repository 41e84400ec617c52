## A turn in one line
told-turn = { $seat } { $deeds }.
two-deeds = { $first }; { $second }
by-used-room = { $deed } (Aktion { $room })
by-used-technology = { $deed } ({ $technology })
by-used-ability = { $deed } (Fähigkeit der { $race })
did-vaccinated = wehrt { $count } Kontamination mit Impfstoff ab
did-resisted = ist gegen { $count } Kontamination immun
did-lost-explorers = verliert { $count } Forscher durch Kontamination: { $loss }
did-trained = bildet { $count } aus
did-deployed = setzt { $count } in { $room } ein
did-cloned = setzt { $count } aus dem Vorrat in { $room } ein
did-moved = zieht { $count } von { $source } nach { $room }
did-explored = entdeckt { $room }
did-pioneered = schickt { $count } nach { $room } hinterher
did-teleporter-built = baut einen Teleporter in { $room }
did-removed = entfernt { $count } von { $rival } aus { $room }
did-pushed = schiebt { $count } von { $rival } aus { $source } nach { $room }
did-converted = ersetzt { $count } von { $rival } in { $room }
did-gained-vaccines = erhält { $count ->
        [1] einen Impfstoff
       *[other] { $count } Impfstoffe
    }
did-gained-die = erhält { $count ->
        [1] einen
       *[other] { $count }
    } Extrawürfel { $face }
did-completed = 🎯 erfüllt { $reward }{ $count ->
        [0] { "" }
       *[other] { " " }und opfert { $loss }
    }
did-dice-forfeited = lässt { $count } Würfel verfallen
did-paid-toll = verliert { $count } Forscher an { $room }

## Offers, missions and scoring
told-declines = { $seats } { $count ->
        [1] lehnt
       *[other] lehnen
    } ab.
told-takes-it = { $seat } nimmt sie und dazu { $face }.
told-missions = Geheime Aufträge: { $choices }.
did-mission-held = { $seats } { $count ->
        [1] behält
       *[other] behalten
    }
did-mission-swapped = { $seats } { $count ->
        [1] tauscht
       *[other] tauschen
    }
did-mission-picked = { $seats } { $count ->
        [1] hat einen neuen
       *[other] haben neue
    }
told-totals = Punkte nach Runde { $round }: { $totals }.
seat-total = { $seat } { $total }

## What happened to you
news-blows = Deine Forscher: { $blows }.
blow-removed = { $seat } hat { $count } aus { $room } entfernt
blow-converted = { $seat } hat { $count } in { $room } ersetzt
blow-pushed = { $seat } hat { $count } von { $source } nach { $room } geschoben
blow-paid-toll = { $room } hat { $count } gekostet
blow-lost-explorers = Kontamination hat { $loss } gekostet
news-dice = Du hast Ablaufkarte { $order } mit { $die }.
news-holdings = Du hast jetzt { $count } an Bord und { $total ->
        [0] keine Punkte
        [1] 1 Punkt: { $cause }
       *[other] { $total } Punkte: { $cause }
    }.
