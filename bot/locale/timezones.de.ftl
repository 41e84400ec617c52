bad-timezone = Die Zeitzone „{ $typed }“ kenne ich nicht. { $count ->
        [0] Tippe dein Land, eine große Stadt in deiner Nähe oder einen Abstand wie UTC+2 und wähle aus der Liste.
       *[other] Am ehesten passt: { $close }. Tippe einen Namen und wähle aus der Liste.
    }
bad-offset = Keine Zeitzone hat den Abstand „{ $typed }“. Möglich ist UTC-12 bis UTC+14, in vollen Stunden oder mit :30 oder :45.
timezone-ambiguous = „{ $typed }“ passt zu mehreren Zeitzonen; ich habe { $city } genommen. Für eine andere, etwa { $others }, tippe es noch einmal und wähle aus der Liste.
timezone-place = { $place }, dort ist es jetzt { $time } Uhr ({ $offset }{ $changes ->
        [0] {""}
       *[other] , folgt der Sommerzeit
    })
timezone-offset = { $offset }, dort ist es jetzt { $time } Uhr. Ein fester Abstand folgt nicht der Sommerzeit; eine Stadt oder ein Land schon.
timezone-no-summer-time = folgt nicht der Sommerzeit
