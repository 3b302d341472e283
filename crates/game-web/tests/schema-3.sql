-- A database as schema version 3 has it. Every later release must open it, so never edit this file.
PRAGMA user_version = 3;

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

INSERT INTO tables VALUES ('00000000000000000001', '2026-12-25', 'going');
INSERT INTO record_parts VALUES ('00000000000000000001', 1, 'Game: marry
Format: 1
Seed: 1968
Majors: human
Minors: human

> minors says Back soon.
');
INSERT INTO record_parts VALUES ('00000000000000000001', 2, '1. Kp/Vp');
INSERT INTO notes VALUES ('00000000000000000001', '{
"host":"3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9","uploaded":false,"rematch":null,
"people":[
{"seat":0,"id":"3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9","name":"Ada","since":0},
{"seat":1,"id":"dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6","name":"Cy","since":1}],
"former_people":[{"seat":1,"name":"Bo","since":0,"until":1}],
"ply_offset":2,"offer_offset":0,"take_backs_asked":1,
"remarks":[{"after":1,"about_seating":true,"seat":1,"to":null,"words":"Cy takes the seat of minors."}],
"remarks_dropped":0}');
