ALTER TABLE games ADD COLUMN guild INTEGER;
UPDATE games SET guild = json_extract(session, '$.place.guild') WHERE json_valid(session);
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

CREATE TABLE servers (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);

ALTER TABLE games ADD COLUMN status TEXT;
ALTER TABLE games ADD COLUMN active REAL;
UPDATE games SET status = coalesce(json_extract(session, '$.status'), 'lobby'), active = json_extract(session, '$.active')
WHERE json_valid(session);
CREATE INDEX games_listed ON games (guild, status, active, id) WHERE guild IS NOT NULL;

ALTER TABLE members ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
UPDATE members SET finished = 1 WHERE game IN (SELECT id FROM games WHERE status IN ('over', 'cancelled'));
CREATE INDEX members_by_state ON members (user, finished);
