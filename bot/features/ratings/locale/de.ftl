cmd-stats = Spiele, Siege und die Rangliste dieses Servers
opt-stats-player = Von wem; sonst von dir

button-stats-own = Mein Platz
button-stats-first = Spitze
button-stats-last = Ende

stats-heading = Beendete Spiele
stats-line = { $game }: { $games } gespielt, { $wins } gewonnen{ $time }
no-results = Noch keine.
leaderboard = Rangliste dieses Servers
leaderboard-line = { $place } · { $name } · { $rating } · { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }
rating-note = Gewertet mit openskill. Spiele, die mit einem Computerplatz begannen, zählen nicht.
answers-in = {" "}· antwortet meist { $time }
stats-behind = Wird gerade berechnet. Bitte schau in einer Minute noch einmal nach.
stats-own-place = Dein Platz
stats-alone = Allein
