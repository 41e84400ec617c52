-- A game raises no rating unless every seat has moved, and two of them for people.
UPDATE results SET rated = 0 WHERE rated AND game IN (
    SELECT id FROM games WHERE status = 'over' AND json_valid(session) AND (
        SELECT count(DISTINCT json_extract(entry, '$.seat')) < json_array_length(session, '$.seats')
            OR count(DISTINCT iif(json_extract(entry, '$.by') = 'computer', NULL, json_extract(entry, '$.seat'))) < 2
        FROM history WHERE history.game = games.id AND json_valid(entry) AND json_extract(entry, '$.move') != ''
    )
);

-- The model has changed, so every server's ratings start over from its results.
DELETE FROM leaderboards;
INSERT INTO leaderboards (guild) SELECT DISTINCT guild FROM results WHERE rated AND typeof(guild) = 'integer';

-- Games of one person against the computer, under the strongest level at the table.
CREATE TABLE computer_games (
    user INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    level TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user, game_id, level)
) WITHOUT ROWID;
INSERT INTO computer_games SELECT user, kind, level, count(*), sum(won) FROM (
    SELECT user, kind, won, (
        SELECT coalesce(json_extract(value, '$.level'), 'normal') AS own FROM json_each(session, '$.seats')
        WHERE json_extract(value, '$.user') IS NULL ORDER BY instr('easy normal strong', own) DESC LIMIT 1
    ) AS level
    FROM results JOIN games ON games.id = game
    WHERE NOT rated AND json_valid(session) AND (SELECT count(*) FROM members WHERE members.game = games.id) = 1
    AND NOT EXISTS (
        SELECT 1 FROM json_each(session, '$.seats') WHERE json_extract(value, '$.deleted') OR json_extract(value, '$.abandoned')
    )
) WHERE level IS NOT NULL GROUP BY user, kind, level;

-- A row without a report is a request that has yet to be worked out.
CREATE TABLE reviews (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    report TEXT,
    PRIMARY KEY (user, game)
);
CREATE INDEX reviews_by_game ON reviews (game);
CREATE INDEX reviews_wanted ON reviews (report) WHERE report IS NULL;

-- The lessons that each person has finished. A row without a lesson says that the game's lessons have been offered.
CREATE TABLE lessons (
    user INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user, game_id, lesson)
) WITHOUT ROWID;

-- The puzzle of the day. Days are counted from 1970, in UTC. The position is a dump with its pack, so that no upgrade changes it.
CREATE TABLE puzzles (day INTEGER PRIMARY KEY, position TEXT NOT NULL, answer TEXT NOT NULL);
CREATE TABLE puzzle_attempts (
    user INTEGER NOT NULL,
    day INTEGER NOT NULL,
    guild INTEGER,
    name TEXT,
    tries INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (user, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_by_server ON puzzle_attempts (guild, day);
CREATE TABLE puzzle_posts (guild INTEGER PRIMARY KEY, day INTEGER NOT NULL);
CREATE INDEX servers_by_puzzle_channel ON servers (iif(json_valid(settings), json_extract(settings, '$.puzzle_channel'), NULL));
