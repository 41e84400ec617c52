cmd-settings = Show or change your settings
opt-dm = Get your turns by direct message
opt-language = The language of your private messages
opt-timezone = Your city, country, time zone or offset, such as Munich, PST or UTC+2
opt-quiet = Hours without pings, such as 22-7, or off
cmd-away = Stop your clocks and pings in all your games
opt-days = For how many days, up to 21; 0 means you are back
cmd-privacy = See, download or delete what is stored about you
opt-text = The whole position as text on every panel, as for a screen reader

button-download = Download my data
button-delete = Delete my data
button-delete-now = Delete everything now

settings = Turns by DM: { $dm ->
        [0] off
       *[other] on
    }
    Language: { $language }
    Time zone: { $timezone }
    Quiet hours: { $quiet }
    The position as text: { $text ->
        [0] under Details
       *[other] on every panel
    }
    Coach: { $coach ->
        [on] in every game against the computer alone
        [off] off
       *[practice] in practice games
    }
away = { $seat } is away, with their clock stopped, until
you-are-away = Your clocks and pings rest in all your games until
you-are-back = Welcome back. Your clocks run again.
privacy-title = What Spielleiter stores
privacy = Your Discord id and display name; your settings (language, DMs, time zone, quiet hours, absence, text, coach); and for each of your games its server and channel, your moves, notes and standing orders, how long you took, your result, and its review if you asked for one; invitations; your lessons, private games and the packs that you send by DM; your tries at puzzles; your record against the computer; your rating; and your places and points in seasons.
    
    It is used only to run your games and their statistics. I cannot read your chat messages, and I send DMs only if you ask for them or your game's channel is lost. A server's settings, packs, results and seasons go 30 days after I am removed from it.
    
    Deleting removes all of it. Your seats become anonymous and the computer plays them on. Messages already posted stay in Discord, and the host's backups expire within 7 days.
report-problems = Report a problem
no-contact = Tell whoever added this bot to your server.
your-data = This is everything that is stored about you.
ask-delete = Delete your settings, notes and statistics, and give up your seats in all games? This cannot be undone.
deleted = Everything about you is deleted.
bad-timezone = I do not know the time zone “{ $typed }”. { $count ->
        [0] Type your country, a large city near you or an offset such as UTC+2, and pick from the list.
       *[other] The closest are: { $close }. Type a name and pick from the list.
    }
bad-offset = No time zone has the offset “{ $typed }”. Offsets run from UTC-12 to UTC+14, in whole hours or with :30 or :45.
timezone-ambiguous = “{ $typed }” fits several time zones, and I took { $city }. For another one, such as { $others }, type it again and pick from the list.
timezone-place = { $place }, where it is { $time } now ({ $offset }{ $changes ->
        [0] {""}
       *[other] , follows summer time
    })
timezone-offset = { $offset }, where it is { $time } now. A bare offset does not follow summer time; a city or a country does.
timezone-no-summer-time = does not follow summer time
back = { $seat } is back.
opt-coach = A word on each clear mistake, in games against the computer alone
