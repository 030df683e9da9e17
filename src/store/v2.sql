CREATE TABLE item (
    revision INTEGER PRIMARY KEY,
    born     INTEGER NOT NULL,
    owner    INTEGER NOT NULL,
    shelf    TEXT NOT NULL,
    key      TEXT NOT NULL,
    value    TEXT NOT NULL,
    sum      INTEGER NOT NULL,
    UNIQUE (owner, shelf, key)
) STRICT;

CREATE TABLE shelf (
    owner INTEGER NOT NULL,
    name  TEXT NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE head (
    revision INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    sum      INTEGER NOT NULL
) STRICT;

CREATE INDEX answer ON item (lower(substr(value, instr(value, '"answer":"') + 10, 16))) WHERE shelf = 'round';
