mistake-noun-room = der Raum
mistake-mission-rooms = bei „control“ und „presence“ müssen Räume angegeben sein, bei allen anderen Arten keine
mistake-only-in-rooms = „{ $where }“ ist nur bei der Aktion eines Raums möglich
mistake-ship-marks = das Schiff braucht ein A für die Schleuse und { $rooms } # für die übrigen Räume
mistake-ship-in-pieces = ein Raum ist von der Schleuse aus nicht erreichbar
mistake-few-rooms = für { $players } Spieler sind außer der Schleuse { $needed } Räume nötig, es gibt aber nur { $count }
mistake-few-missions = für { $players } Spieler sind { $needed } Aufträge nötig, es gibt aber nur { $count }
