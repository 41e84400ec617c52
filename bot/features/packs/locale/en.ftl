cmd-pack = This server's own components; by DM, yours
cmd-pack-export = Get the house pack as a file to edit
cmd-pack-upload = Check and draw a pack, and keep it for this server (Manage Server), or by DM for you
cmd-pack-list = List this server's packs, or by DM yours
cmd-pack-remove = Remove a pack; running games keep it (on a server: Manage Server)
opt-file = The pack, a TOML file of up to 256 KiB

pack-exported = Edit this file, give it a name of its own, and send it back with /pack upload.
pack-accepted = “{ { $name } }” passed its trial games. Choose it for { $game } with /game new pack.
pack-proofread = Compare the pictures with your box.
pack-picture = The pack's empty board or its cards, as the bot reads them. Mistakes have a pink frame.
pack-refused = This pack was not saved: { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
pack-removed = “{ { $name } }” is removed. Games that use it keep their copy.
no-packs = There are no packs here but the house packs. See /pack export.
house-pack-stays = The house pack cannot be removed.
too-many-packs = At most { $limit } packs are kept here. Remove one first.
trial-running = I am still trying another pack from here. Please send yours again in a minute.
