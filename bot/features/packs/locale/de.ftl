cmd-pack = Eigenes Spielmaterial dieses Servers; per DM deins
cmd-pack-export = Das Hauspaket als Datei zum Bearbeiten holen
cmd-pack-upload = Paket prüfen, zeichnen und für den Server (Server verwalten) oder per DM für dich speichern
cmd-pack-list = Die Pakete dieses Servers zeigen, per DM deine
cmd-pack-remove = Ein Paket entfernen; laufende Spiele behalten es (auf Servern: Server verwalten)
opt-file = Das Paket, eine TOML-Datei bis 256 KiB

pack-exported = Bearbeite diese Datei, gib ihr einen eigenen Namen und schicke sie mit /pack upload zurück.
pack-accepted = „{ { $name } }“ hat die Probespiele bestanden. Wähle es für { $game } mit /game new pack.
pack-proofread = Vergleiche die Bilder mit deiner Schachtel.
pack-picture = Der leere Spielplan oder die Karten des Pakets, wie der Bot sie liest. Fehler sind pink umrahmt.
pack-refused = Dieses Paket wurde nicht gespeichert: { $count } Fehler
pack-removed = „{ { $name } }“ ist entfernt. Spiele damit behalten ihre Kopie.
no-packs = Hier gibt es nur die Hauspakete. Siehe /pack export.
house-pack-stays = Das Hauspaket lässt sich nicht entfernen.
too-many-packs = Hier werden höchstens { $limit } Pakete gespeichert. Entferne erst eins.
trial-running = Ich probiere gerade ein anderes Paket von hier aus. Schicke deins bitte in einer Minute noch einmal.
