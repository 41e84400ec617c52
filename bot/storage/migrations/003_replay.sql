CREATE TABLE replays (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, entries INTEGER NOT NULL);

CREATE TABLE positions (
    game INTEGER NOT NULL REFERENCES replays ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    first_entry INTEGER NOT NULL,
    last_entry INTEGER NOT NULL,
    opens TEXT,
    packed BLOB NOT NULL,
    PRIMARY KEY (game, turn)
) WITHOUT ROWID;
CREATE INDEX positions_opening_rounds ON positions (game, turn, opens) WHERE opens IS NOT NULL;
