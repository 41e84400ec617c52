trial-too-slow = Die Probespiele wurden nach { $seconds } Sekunden abgebrochen. Spiele mit diesem Paket dauern zu lange, oder dieser Rechner ist überlastet.
trial-process-ended = Der Prozess für die Probespiele wurde zweimal beendet, vielleicht weil der Arbeitsspeicher nicht reicht.
pack-sound = „{ $name }“ ist ein fehlerfreies Paket für { $game } ({ $digest }).
pack-picture-saved = Bild: { $file }
