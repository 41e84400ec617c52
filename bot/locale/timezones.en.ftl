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
