cmd-pack = Das eigene Spielmaterial dieses Servers
cmd-pack-export = Das Hauspaket als Datei zum Bearbeiten holen
cmd-pack-upload = Ein Paket prüfen und für diesen Server speichern (Server verwalten)
cmd-pack-list = Die Pakete dieses Servers zeigen
cmd-pack-remove = Ein Paket entfernen; laufende Spiele behalten es (Server verwalten)
opt-file = Das Paket, eine TOML-Datei bis 256 KiB

pack-exported = Bearbeite diese Datei, gib ihr einen eigenen Namen und schicke sie mit /pack upload zurück.
pack-accepted = „{ { $name } }“ hat die Probespiele bestanden. Wähle es für { $game } mit /game new pack.
pack-picture = Eine Stellung aus einem simulierten Spiel mit diesem Paket.
pack-refused = Dieses Paket wurde nicht gespeichert: { $count } Fehler
pack-removed = „{ { $name } }“ ist entfernt. Spiele damit behalten ihre Kopie.
no-packs = Hier gibt es nur die Hauspakete. Siehe /pack export.
house-pack-stays = Das Hauspaket lässt sich nicht entfernen.
too-many-packs = Ein Server hat höchstens { $limit } Pakete. Entferne erst eins.
trial-running = Ich probiere gerade ein anderes Paket dieses Servers aus. Schicke deins bitte in einer Minute noch einmal.
