trial-too-slow = The trial games were stopped after { $seconds } seconds. Games with this pack take too long, or this computer is too busy.
trial-process-ended = The trial's process was ended twice, perhaps for lack of memory.
pack-sound = { $name } is a sound pack for { $game } ({ $digest }).
pack-picture-saved = Picture: { $file }
