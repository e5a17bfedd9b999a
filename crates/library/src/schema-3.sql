-- What a search compares is now in the index, and what a list shows is read from the text.
DROP TABLE positions;
DROP INDEX games_by_collection;
ALTER TABLE games DROP COLUMN opening_words;
ALTER TABLE games DROP COLUMN white_words;
ALTER TABLE games DROP COLUMN black_words;
ALTER TABLE games DROP COLUMN opening;
ALTER TABLE games DROP COLUMN event;
ALTER TABLE games DROP COLUMN white;
ALTER TABLE games DROP COLUMN black;
ALTER TABLE games DROP COLUMN date;

-- An imported game's text is some bytes of a block. Any other game's is in `records`.
ALTER TABLE games ADD COLUMN block INTEGER;
ALTER TABLE games ADD COLUMN start INTEGER;
ALTER TABLE games ADD COLUMN length INTEGER;

-- The texts of some games with numbers in a row, packed by Zstandard.
CREATE TABLE blocks (
    first INTEGER PRIMARY KEY,
    last  INTEGER NOT NULL,
    bytes BLOB NOT NULL
) STRICT;

-- The index, which is only a cache. `index/segment.rs` describes its parts.
CREATE TABLE index_parts (
    id    INTEGER PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;

-- The games that have come, changed or gone since their part of the index was made.
CREATE TABLE unindexed (game INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER game_added AFTER INSERT ON games
    BEGIN INSERT OR IGNORE INTO unindexed VALUES (new.id); END;
CREATE TRIGGER game_changed AFTER UPDATE OF revision ON games
    BEGIN INSERT OR IGNORE INTO unindexed VALUES (new.id); END;
CREATE TRIGGER game_deleted AFTER DELETE ON games
    BEGIN INSERT OR IGNORE INTO unindexed VALUES (old.id); END;
