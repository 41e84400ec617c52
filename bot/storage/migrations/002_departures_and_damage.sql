ALTER TABLE games ADD COLUMN guild INTEGER;
UPDATE games SET guild = json_extract(session, '$.place.guild') WHERE json_valid(session);
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX open_games ON games (id) WHERE open;

CREATE TABLE departures (guild INTEGER PRIMARY KEY, moment REAL NOT NULL);
CREATE INDEX departures_by_moment ON departures (moment);

CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    game INTEGER,
    user INTEGER,
    content TEXT NOT NULL,
    reason TEXT NOT NULL,
    moment REAL NOT NULL,
    told INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX set_aside_by_source ON set_aside (source, told);
CREATE INDEX set_aside_by_game ON set_aside (game);
CREATE INDEX set_aside_by_user ON set_aside (user);
