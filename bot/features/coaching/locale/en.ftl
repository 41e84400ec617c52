cmd-hint = See what the computer would play, and why

button-hint = Hint
button-practise = Practise { $game }

hint-title = The computer would play
hint-used = { $seat } has asked for a hint.
practice-intro = Here is a practice game of { $game } against easy computer players. Take your time; /hint suggests a move, and /game cancel ends it.
practice-begun = Your practice game is waiting in your direct messages.
no-hints = A rated game has no hints. For a game with hints, use /game new rated:False, or press “Make it friendly” in its lobby.
