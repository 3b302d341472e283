-- How long the server has been running, over all its runs. Tables keep their times by this.
CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
