-- A profile as release 1.0 writes it. Every later release must open it whole: never edit it.
PRAGMA user_version = 1;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE scores (
    mode TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,
    assisted INTEGER NOT NULL, detail TEXT NOT NULL, day TEXT NOT NULL);
CREATE TABLE results (
    level TEXT PRIMARY KEY, stars INTEGER NOT NULL, points INTEGER NOT NULL,
    ticks INTEGER NOT NULL, assisted INTEGER NOT NULL, replay TEXT NOT NULL);
CREATE TABLE last_game (id INTEGER PRIMARY KEY CHECK (id = 1), replay TEXT);
INSERT INTO settings VALUES
    ('speed', '150'), ('chord_wait', '0'), ('volume', '35'), ('muted', 'true'),
    ('reduced_motion', 'true'), ('full_screen', 'true'), ('turn_based', 'true'),
    ('cheats', 'true'), ('name', '"Zo\u00eb"'), ('keys', '{"p1.north": "I"}');
INSERT INTO scores VALUES
    ('classic', '007', 250, 0, '', '2026-12-23'),
    ('classic', 'Zoë', 900, 1, 'level 4', '2026-12-24');
INSERT INTO results VALUES ('01', 2, 500, 300, 0, 'old');
INSERT INTO last_game VALUES (1, 'two
lines');
