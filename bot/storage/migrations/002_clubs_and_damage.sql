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

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    open INTEGER NOT NULL,
    created REAL NOT NULL,
    due REAL,
    watched INTEGER,
    season TEXT NOT NULL
);
CREATE UNIQUE INDEX one_season_per_server ON seasons (guild) WHERE open;
CREATE INDEX seasons_by_guild ON seasons (guild, open, created);
CREATE INDEX seasons_due ON seasons (due) WHERE due IS NOT NULL;
CREATE INDEX seasons_watching ON seasons (watched) WHERE watched IS NOT NULL;

CREATE TABLE season_members (
    user INTEGER NOT NULL,
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    PRIMARY KEY (user, season)
) WITHOUT ROWID;
CREATE INDEX season_members_by_season ON season_members (season);

-- Each person's totals. The guild of games in DMs is 0.
CREATE TABLE totals (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user, guild, kind)
) WITHOUT ROWID;
CREATE INDEX totals_by_guild ON totals (guild);

CREATE TABLE answer_times (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    PRIMARY KEY (user, guild, kind, seconds),
    FOREIGN KEY (user, guild, kind) REFERENCES totals ON DELETE CASCADE
) WITHOUT ROWID;

-- The results that are not in the totals yet.
CREATE TABLE uncounted (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;
INSERT INTO uncounted SELECT user, game FROM results;

CREATE TRIGGER result_to_count AFTER INSERT ON results BEGIN
    INSERT INTO uncounted VALUES (new.user, new.game);
END;

CREATE TRIGGER result_not_to_count AFTER DELETE ON results BEGIN
    DELETE FROM uncounted WHERE user = old.user AND game = old.game;
END;

-- A server's ratings hold its results up to (ended, game). The stamp changes whenever either of them does.
CREATE TABLE leaderboards (
    guild INTEGER PRIMARY KEY,
    ended REAL NOT NULL DEFAULT -1,
    game INTEGER NOT NULL DEFAULT 0,
    behind INTEGER NOT NULL DEFAULT 1,
    stamp INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX leaderboards_behind ON leaderboards (behind, stamp);
CREATE INDEX rated_results ON results (guild, ended, game, user) WHERE rated;
INSERT INTO leaderboards (guild) SELECT DISTINCT guild FROM results WHERE rated AND typeof(guild) = 'integer';

-- The kind of the rating over all games is ''.
CREATE TABLE ratings (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    ordinal REAL NOT NULL,
    PRIMARY KEY (guild, kind, user)
) WITHOUT ROWID;
CREATE INDEX ratings_in_order ON ratings (guild, kind, ordinal DESC, user);

-- Not a foreign key, so that it also holds when a host mends a result in the sqlite3 shell, where those are off.
CREATE TRIGGER leaderboard_deleted AFTER DELETE ON leaderboards BEGIN
    DELETE FROM ratings WHERE guild = old.guild;
END;

-- A rating depends on every game before it, so a change among the results that it holds starts the server over.
CREATE TRIGGER result_to_rate AFTER INSERT ON results WHEN new.rated AND new.guild IS NOT NULL BEGIN
    DELETE FROM leaderboards WHERE guild = new.guild AND (ended, game) >= (new.ended, new.game);
    INSERT INTO leaderboards (guild, stamp) VALUES (new.guild, random())
    ON CONFLICT (guild) DO UPDATE SET behind = 1, stamp = random();
END;

CREATE TRIGGER result_to_unrate AFTER DELETE ON results WHEN old.rated AND typeof(old.guild) = 'integer' BEGIN
    DELETE FROM leaderboards WHERE guild = old.guild AND (ended, game) >= (old.ended, old.game);
    INSERT INTO leaderboards (guild, stamp) VALUES (old.guild, random())
    ON CONFLICT (guild) DO UPDATE SET behind = 1, stamp = random();
END;
