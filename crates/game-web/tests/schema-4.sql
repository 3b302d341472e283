-- A database as schema version 4 has it. Every later release must open it, so never edit this file.
PRAGMA user_version = 4;

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    changed TEXT NOT NULL,
    progress TEXT NOT NULL DEFAULT 'going'
) STRICT, WITHOUT ROWID;

CREATE TABLE record_parts (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    events INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (table_id, events)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;

-- North has been thinking for one of three days.
INSERT INTO uptime VALUES (87400000);
INSERT INTO tables VALUES ('timed', '2026-12-31', 'going');
INSERT INTO record_parts VALUES ('timed', 1, 'Game: cups
Format: 1
Seed: 1
South: human
North: human

1. stock-1');
INSERT INTO notes VALUES ('timed', '{"host":"a",
"people":[{"seat":0,"id":"a","name":"Ada","since":0},{"seat":1,"id":"b","name":"Bo","since":0}],
"clock":{"control":"3d","left":[{"secs":259200,"nanos":0},{"secs":259200,"nanos":0}],
"since":{"secs":1000,"nanos":0},"running":[1]},
"moved_at":{"secs":1000,"nanos":0},"slowest_move":{"secs":20,"nanos":0}}');
