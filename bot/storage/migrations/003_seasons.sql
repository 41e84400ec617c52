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
