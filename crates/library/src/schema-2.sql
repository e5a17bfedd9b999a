-- Puzzles that were imported, or made from the user's mistakes. The stock is in the program.
CREATE TABLE puzzles (
    number     INTEGER PRIMARY KEY,  -- the order in which they came
    id         TEXT NOT NULL UNIQUE, -- made from the position
    kind       TEXT NOT NULL,
    collection TEXT COLLATE NOCASE,  -- NULL for a mistake
    rating     INTEGER NOT NULL,
    themes     TEXT NOT NULL,        -- this and the next three are words with spaces between
    solution   TEXT NOT NULL,
    also       TEXT NOT NULL,
    last       TEXT NOT NULL,
    fen        TEXT NOT NULL,
    source     TEXT NOT NULL
) STRICT;
CREATE INDEX puzzles_by_rating ON puzzles (kind, collection IS NULL, rating, themes);
CREATE INDEX puzzles_by_collection ON puzzles (collection, kind);

-- How each puzzle has gone. A mistake that made no puzzle has a row too, so that it is not set again.
CREATE TABLE marks (
    puzzle TEXT PRIMARY KEY,
    kind   TEXT NOT NULL,
    due    INTEGER,                  -- in seconds since 1970, as in the JSON
    json   TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX marks_due ON marks (due) WHERE due IS NOT NULL;

-- The first try at a puzzle, and the first each time that it has come back.
CREATE TABLE attempts (
    number     INTEGER PRIMARY KEY,
    puzzle     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    at         INTEGER NOT NULL,
    recall     TEXT NOT NULL,        -- missed, helped or solved
    themes     TEXT NOT NULL,
    rating     REAL,                 -- the solver's afterwards; NULL unless it was rated
    deviation  REAL,
    volatility REAL
) STRICT;

-- Runs against the clock.
CREATE TABLE runs (
    kind   TEXT NOT NULL,
    at     INTEGER NOT NULL,
    solved INTEGER NOT NULL
) STRICT;
