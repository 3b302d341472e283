-- A database as schema version 1 has it. Every later release must open it, so never edit this file.
PRAGMA user_version = 1;

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    host BLOB NOT NULL,
    uploaded INTEGER NOT NULL,
    rematch TEXT,
    changed TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    key BLOB NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE record_parts (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    events INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (table_id, events)
) STRICT, WITHOUT ROWID;

INSERT INTO tables VALUES ('00000000000000000001', X'3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9', 0, NULL, '2026-12-25');
INSERT INTO people VALUES ('00000000000000000001', 0, 'Ada', X'3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9');
INSERT INTO people VALUES ('00000000000000000001', 1, 'Bo', X'352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9');
INSERT INTO people VALUES ('00000000000000000001', 2, 'Cy', X'dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6');
INSERT INTO record_parts VALUES ('00000000000000000001', 0, 'Game: so-long-sucker
Format: 1
Options: players=3
Seed: 1968
Red: human
Green: human
Blue: human

');
INSERT INTO record_parts VALUES ('00000000000000000001', 1, '1. g-starts');
INSERT INTO record_parts VALUES ('00000000000000000001', 2, '> red says Shall we?');
INSERT INTO record_parts VALUES ('00000000000000000001', 3, '> red offers green truce');
INSERT INTO record_parts VALUES ('00000000000000000001', 4, '> green accepts red');
INSERT INTO record_parts VALUES ('00000000000000000001', 5, '2. g-on-new');
INSERT INTO record_parts VALUES ('00000000000000000001', 6, '3. to-r');

INSERT INTO tables VALUES ('00000000000000000002', X'3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9', 0, '00000000000000000003', '2026-12-25');
INSERT INTO people VALUES ('00000000000000000002', 0, 'Ada', X'3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9');
INSERT INTO record_parts VALUES ('00000000000000000002', 0, 'Game: marry
Format: 1
Seed: 7
Majors: human
Minors: bot:easy

');
INSERT INTO record_parts VALUES ('00000000000000000002', 1, '1. Kp/Vp');
INSERT INTO record_parts VALUES ('00000000000000000002', 2, '2. Va/Ka');
INSERT INTO record_parts VALUES ('00000000000000000002', 3, '> majors resigns');

INSERT INTO tables VALUES ('00000000000000000003', X'3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9', 0, NULL, '2026-12-25');
INSERT INTO people VALUES ('00000000000000000003', 1, 'Ada', X'3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9');
INSERT INTO record_parts VALUES ('00000000000000000003', 0, 'Game: marry
Format: 1
Seed: 8
Majors: bot:easy
Minors: human

');
