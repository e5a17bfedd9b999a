-- One row a game, with only what a list shows or a search compares, so that a scan is quick.
-- Everything after `played_at` is derived from the record.
CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused
    revision      INTEGER NOT NULL DEFAULT 1,
    collection    TEXT NOT NULL COLLATE NOCASE,
    played_at     INTEGER,           -- rises with each save; NULL unless the game was played here
    kind          TEXT NOT NULL,     -- chess or draughts
    white         TEXT NOT NULL,
    black         TEXT NOT NULL,
    event         TEXT NOT NULL,
    date          TEXT NOT NULL,
    result        TEXT NOT NULL,     -- 1-0, 0-1, 1/2-1/2 or *
    opening       TEXT NOT NULL,
    plies         INTEGER NOT NULL,
    white_words   TEXT NOT NULL,     -- the names again, folded for searching
    black_words   TEXT NOT NULL,
    opening_words TEXT NOT NULL,
    fingerprint   INTEGER NOT NULL   -- the same for duplicates
) STRICT;
CREATE INDEX games_by_collection ON games (collection);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_played ON games (played_at) WHERE played_at IS NOT NULL;

-- The game itself, as PGN or PDN.
CREATE TABLE records (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;

-- The key of each position of the main line in turn, as 8 bytes, least significant first.
CREATE TABLE positions (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    keys BLOB NOT NULL
) STRICT;

CREATE TABLE books (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 1,
    name     TEXT NOT NULL,
    fixes    TEXT NOT NULL DEFAULT ''   -- as in a file for `read --fixes`
) STRICT;

CREATE TABLE book_files (
    book  INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE shelves (
    shelf   TEXT NOT NULL,
    key     TEXT NOT NULL,
    version INTEGER NOT NULL,
    json    TEXT NOT NULL,
    PRIMARY KEY (shelf, key)
) STRICT;

CREATE TABLE preferences (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
