mistake-noun-room = room
mistake-mission-rooms = 'control' and 'presence' need rooms, and no other kind takes any
mistake-only-in-rooms = only a room's action can work '{ $where }'
mistake-ship-marks = it needs one A for the airlock and { $rooms } # for the other rooms
mistake-ship-in-pieces = a room cannot be reached from the airlock
mistake-few-rooms = { $players } players need { $needed } besides the airlock, not { $count }
mistake-few-missions = { $players } players need { $needed }, not { $count }
