-- How far a table has come, which decides whether a full server may delete it: see `Progress`.
-- The server fills it in for the tables that are here already, by reading their records.
ALTER TABLE tables ADD COLUMN progress TEXT NOT NULL DEFAULT 'going';
