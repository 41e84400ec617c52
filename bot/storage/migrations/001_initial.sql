CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE outages (began REAL PRIMARY KEY, ended REAL NOT NULL) WITHOUT ROWID;

CREATE TABLE packs (digest TEXT PRIMARY KEY, content TEXT NOT NULL);

CREATE TABLE users (id INTEGER PRIMARY KEY, preferences TEXT NOT NULL);

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    open INTEGER NOT NULL,
    created REAL NOT NULL,
    due REAL,
    session TEXT NOT NULL,
    snapshot TEXT
);
CREATE UNIQUE INDEX one_game_per_channel ON games (channel) WHERE open;
CREATE INDEX games_by_channel ON games (channel, created);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;

CREATE TABLE members (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;
CREATE INDEX members_by_game ON members (game);

CREATE TABLE history (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, id)
) WITHOUT ROWID;

CREATE TABLE outbox (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    target TEXT NOT NULL,
    seat INTEGER,
    note TEXT,
    revision INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    due REAL NOT NULL,
    UNIQUE (game, target)
);
CREATE INDEX outbox_due ON outbox (due);

CREATE TABLE posts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    target TEXT NOT NULL,
    post TEXT NOT NULL,
    PRIMARY KEY (game, target)
) WITHOUT ROWID;

CREATE TABLE shelves (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES packs,
    PRIMARY KEY (guild, game, key)
) WITHOUT ROWID;

CREATE TABLE results (
    game INTEGER NOT NULL,
    kind TEXT NOT NULL,
    guild INTEGER,
    rated INTEGER NOT NULL,
    ended REAL NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    answer_times TEXT NOT NULL,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild, ended);
