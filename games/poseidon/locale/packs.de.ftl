mistake-noun-hex = das Feld
mistake-noun-home = der Heimathafen
mistake-noun-homes = Heimathäfen der Völker
mistake-noun-letters = Buchstaben der Völker
mistake-card-ids = die Karten müssen die IDs p0 bis p5 haben, in dieser Reihenfolge
mistake-track-order = jeder Wert der Leiste muss höher sein als der vorige
mistake-not-neighbours = „{ $first }“ und „{ $second }“ sind keine Nachbarfelder
mistake-unfit-home = der Heimathafen braucht einen Kreis und darf kein ferner Hafen sein
mistake-many-temples = erlaubt sind höchstens 10 Tempel, nicht { $count }
mistake-unfit-temple = ein Tempel darf keine Kreise haben und kein ferner Hafen sein
mistake-no-nations = für { $players } Spieler bleibt kein Volk übrig
mistake-cut-off = { $players ->
    [2] im Spiel zu zweit ist das Feld „{ $at }“ nicht erreichbar
   *[other] das Feld „{ $at }“ ist nicht erreichbar
}
