cmd-pack = This server's own components
cmd-pack-export = Get the house pack as a file to edit
cmd-pack-upload = Check a pack and keep it for this server (Manage Server)
cmd-pack-list = List this server's packs
cmd-pack-remove = Remove a pack; running games keep it (Manage Server)
opt-file = The pack, a TOML file of up to 256 KiB

pack-exported = Edit this file, give it a name of its own, and send it back with /pack upload.
pack-accepted = “{ { $name } }” passed its trial games. Choose it for { $game } with /game new pack.
pack-picture = A position from a simulated game with this pack.
pack-refused = This pack was not saved: { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
pack-removed = “{ { $name } }” is removed. Games that use it keep their copy.
no-packs = There are no packs here but the house packs. See /pack export.
house-pack-stays = The house pack cannot be removed.
too-many-packs = A server keeps at most { $limit } packs. Remove one first.
trial-running = I am still trying another pack for this server. Please send yours again in a minute.
