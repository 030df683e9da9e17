CREATE TABLE item (
    revision INTEGER PRIMARY KEY,
    born     INTEGER NOT NULL,
    writer   INTEGER NOT NULL,
    written  INTEGER NOT NULL,
    owner    INTEGER NOT NULL,
    shelf    TEXT NOT NULL,
    key      TEXT NOT NULL,
    topic    TEXT,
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
    writer   INTEGER NOT NULL,
    written  INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    sum      INTEGER NOT NULL
) STRICT;

CREATE INDEX topic ON item (topic) WHERE topic NOT NULL;
