cmd-hint = Sehen, was der Computer spielen würde, und warum

button-hint = Tipp
button-practise = { $game } üben

hint-title = Der Computer würde spielen
hint-used = { $seat } hat sich einen Tipp geholt.
practice-intro = Hier ist ein Übungsspiel { $game } gegen leichte Computergegner. Lass dir Zeit; /hint schlägt einen Zug vor, und /game cancel beendet es.
practice-begun = Dein Übungsspiel wartet in deinen Direktnachrichten.
no-hints = In einem gewerteten Spiel gibt es keine Tipps. Ein Spiel mit Tipps bekommst du mit /game new rated:False oder mit „Ungewertet spielen“ in der Lobby.
