stats-behind = Being worked out. Please look again in a minute.
stats-own-place = Your place
button-stats-own = My place
button-stats-first = Top
button-stats-last = End
