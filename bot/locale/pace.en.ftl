button-snooze = Snooze
button-slower = Go on at 1 day a decision
button-resume = Resume
button-keep = Keep it open

pace-live = Live
pace-12h = 12 hours a decision
pace-1d = 1 day a decision
pace-3d = 3 days a decision
pace-changed = { $seat } has changed the pace: { $pace }. All clocks start afresh.
same-pace = That is the pace already.
reminder = It is still your turn.
last-warning = Last warning: your time is nearly up. After that the others may have the computer hold your seat.
overdue = { $seat } is overdue. A majority of the others can have the computer hold the seat, or use /game replace.
silent-hour = Nobody has moved for an hour. Shall we go on at a slower pace?
not-waiting-for-you = That reminder is not for a turn that you have now.
nobody-to-nudge = No clock is running for anyone else.
nudged-already = This table was nudged not long ago. Try again in { $minutes } minutes.
paused = { $seat } has paused the game. Moves still count, but no clock runs.
resumed = { $seat } has resumed the game.
paused-already = The game is paused already.
not-paused = The game is not paused.
idle-warning = Nothing has happened here for a long time. In { $days ->
        [one] a day
       *[other] { $days } days
    } I will archive this game; it can be resumed afterwards.
bad-quiet = I cannot read “{ { $typed } }” as quiet hours. Write 22-7, 22:00-07:00, 10pm-7am or off.
quiet-too-long = Quiet hours last up to { $hours } hours, and { $quiet } does not. Did you mean pm and am?
away-too-long = { $seat } has been away for 21 days in a row. A majority of the others can have the computer hold the seat, or use /game replace.
nudge = { $rival } reminds you that it is your turn.
snoozed = Your clock goes on. I will remind you
you-nudged = They will be reminded, unless they are away or in their quiet hours; then it waits.
you-paused = The game is paused.
you-resumed = The game goes on.
pace-line = Pace: { $pace }
