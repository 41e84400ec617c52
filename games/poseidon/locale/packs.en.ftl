mistake-noun-hex = hex
mistake-noun-home = home
mistake-noun-homes = nations' homes
mistake-noun-letters = nations' letters
mistake-card-ids = their ids must be p0 to p5, in that order
mistake-track-order = each space must be higher than the one before
mistake-not-neighbours = '{ $first }' and '{ $second }' are not neighbours
mistake-unfit-home = its home needs a circle, and cannot be a far port
mistake-many-temples = there may be 10 temples, not { $count }
mistake-unfit-temple = a temple has no circles and is no far port
mistake-no-nations = none is left for { $players } players
mistake-cut-off = { $players ->
    [2] nobody can reach '{ $at }' with two players
   *[other] nobody can reach '{ $at }'
}
