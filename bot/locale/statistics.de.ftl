stats-behind = Wird gerade berechnet. Bitte schau in einer Minute noch einmal nach.
stats-own-place = Dein Platz
button-stats-own = Mein Platz
button-stats-first = Spitze
button-stats-last = Ende
