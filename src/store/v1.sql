CREATE TABLE profile (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    settings TEXT NOT NULL DEFAULT '{}'
) STRICT;

-- What belongs to the computer, not to a player: the profile in use and the window's size.
CREATE TABLE app (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Unfinished rounds and matches; the highest id was saved last.
CREATE TABLE open_round (
    id      INTEGER PRIMARY KEY,
    slot    INTEGER NOT NULL UNIQUE,
    profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
    facts   TEXT NOT NULL,
    contest TEXT
) STRICT;

-- Finished rounds. Their order is that of id, which a change of the clock cannot upset.
-- facts is the round itself; the columns from figures to misses repeat it for the indexes.
CREATE TABLE round (
    id          INTEGER PRIMARY KEY,
    uid         INTEGER NOT NULL UNIQUE,
    profile     INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
    finished_at INTEGER NOT NULL,
    skill       INTEGER,
    figures     INTEGER NOT NULL, -- counts towards: 0 nothing, 1 the solo figures, 2 those of evil mode
    rules       TEXT NOT NULL,
    lang        TEXT NOT NULL,
    category    TEXT,
    answer      TEXT NOT NULL,
    day         TEXT,
    won         INTEGER NOT NULL,
    misses      INTEGER NOT NULL,
    facts       TEXT NOT NULL
) STRICT;
CREATE INDEX round_tally ON round (profile, figures, won);
CREATE INDEX round_figures ON round (profile, id, rules, lang, figures, won, misses, skill, category, answer);
CREATE INDEX round_daily ON round (profile, lang, day) WHERE day IS NOT NULL;

-- Words not to deal: mark 0 until their pack is used up, mark 1 ever again.
-- scope is a language's code for built-in words, else a list's id.
CREATE TABLE word_mark (
    profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
    mark    INTEGER NOT NULL,
    scope   TEXT NOT NULL,
    word    TEXT NOT NULL,
    PRIMARY KEY (profile, mark, scope, word)
) STRICT, WITHOUT ROWID;

-- The players' own lists, shared by all profiles. entries is JSON: [[word, clue or null], ...].
CREATE TABLE list (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    lang    TEXT NOT NULL,
    words   INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    entries TEXT NOT NULL
) STRICT;
