## A table that cannot be posted
table-delayed = Das ist gespeichert, aber Discord nimmt meine Nachrichten gerade nicht an. Ich versuche es weiter; der Tisch erscheint dann von selbst.
thread-locked = Dieser Thread ist gesperrt, daher kann ich den Tisch nicht zeigen. Lass ihn entsperren oder nimm einen anderen Kanal.
thread-private = Ich bin nicht in diesem privaten Thread und kann den Tisch nicht zeigen. Erwähne mich hier in einer Nachricht, um mich hinzuzufügen, und versuche es erneut.
voice-closed = In diesem Sprachkanal kann ich den Tisch nicht zeigen. Gib mir dort das Recht „Verbinden“ oder nimm einen Textkanal.
cannot-post = Discord lässt mich den Tisch hier nicht zeigen. Prüfe meine Rechte (Kanal anzeigen, Nachrichten senden, Links einbetten, Dateien anhängen) oder nimm einen anderen Kanal.
you-are-up = Du bist am Zug.

## A lost channel
channel-deleted = Der Kanal des Spiels wurde gelöscht, daher kommen deine Züge jetzt hierher. Mit /game move in einem anderen Kanal bekommt es wieder einen Tisch.
channel-closed = Ich kann im Kanal des Spiels nicht mehr schreiben, daher kommen deine Züge jetzt hierher. Nutze dort /game show, wenn das behoben ist, oder /game move in einem anderen Kanal.
server-left = Ich wurde vom Server des Spiels entfernt, daher kommen deine Züge jetzt hierher. Lade mich wieder ein, dann kehrt der Tisch zurück, oder nutze /game move auf einem anderen Server.
dm-off-lost = Du bekommst für dieses Spiel keine DMs mehr. Sein Kanal ist verloren, daher erfährst du nicht, wann du am Zug bist; sieh mit /turn nach.

## Discord's limits
too-many-threads = Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Schließe einen oder eröffne das Spiel ohne thread:True.
threads-too-fast = Discord lässt mich hier gerade keinen weiteren Thread öffnen. Versuche es in ein paar Minuten oder eröffne das Spiel ohne thread:True.
dms-too-fast = Laut Discord öffne ich Direktnachrichten zu schnell. Versuche es bitte in einer Minute.
upload-refused = Discord lässt mich hier gerade keine Dateien senden. Versuche denselben Befehl in einer Direktnachricht an mich.
discord-trouble = Discord hat mir nicht geantwortet. Versuche es bitte gleich noch einmal.
restarting = Ich starte gerade neu, daher ist nichts passiert. Versuche es bitte in einer Minute.

## Damage and backups
restored = Mein Betreiber hat eine Sicherung eingespielt, daher steht dieses Spiel auf einem früheren Stand. Spätere Züge sind verloren, und ihre Knöpfe tun nichts mehr.
game-damaged = Ein Spiel hier ist beschädigt, und ich kann es nicht lesen. Ich habe es für meinen Betreiber beiseitegelegt; der Kanal ist frei für ein neues.
history-damaged = Ein Teil des Verlaufs dieses Spiels ist beschädigt, daher geht das nicht. Ihr könnt weiterspielen.
settings-lost = Deine gespeicherten Einstellungen waren beschädigt und stehen wieder auf den Vorgaben. Mit /settings kannst du sie neu wählen.

## Slow work
work-too-slow = Das hat zu lange gedauert, daher habe ich es abgebrochen. Versuche es bitte gleich noch einmal.
work-outdated = Das Spiel ist seit deiner Frage weitergegangen. Frag noch einmal, wenn du es noch brauchst.
