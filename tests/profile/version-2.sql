-- A profile of version 2, with version 1's rows. Every later release must open it whole: never edit it.
PRAGMA user_version = 2;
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
CREATE TABLE dailies (day TEXT PRIMARY KEY, result TEXT NOT NULL);
CREATE TABLE saved_games (
    id INTEGER PRIMARY KEY, slot TEXT NOT NULL, title TEXT NOT NULL, detail TEXT NOT NULL,
    state TEXT NOT NULL, checksum INTEGER NOT NULL, saved_at REAL NOT NULL);
INSERT INTO dailies VALUES ('2026-12-24', 'any text');
INSERT INTO saved_games VALUES (1798216140413692254,'campaign','Day Shift','Level 2 of 30, 1,675 points','{"mode": "PackMode", "place": {"players": 1, "level_id": "campaign/02", "is_bonus_due": false, "prizes": 0}, "score": {"banked": 1675, "best": {"name": "", "points": 1675, "assisted": false, "detail": "Level 1 of 30", "day": "2026-12-25", "id": 1798216140409214362}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798216140409214362}, "level": 1842304405, "moves": [".*6 SW . NW . SW ."], "begun": "."}',718284162,1.79821614053731608385e+09);
INSERT INTO saved_games VALUES (1798216140650936106,'classic','Classic','Seed 7','{"mode": "ClassicMode", "place": {"players": 2, "seed": 7}, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798216140621693093}, "level": 4210498984, "moves": ["E .*3 S"], "begun": "."}',2918193116,1.79821614065118741982e+09);
INSERT INTO saved_games VALUES (1798216140738995293,'endless','Endless','Stage 2, seed 7','{"mode": "EndlessMode", "place": {"players": 1, "seed": 7, "depth": 2, "lives": 3}, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798216140621246015}, "level": 2471100916, "moves": ["E .*3 S"], "begun": "."}',3044271961,1.7982161407393090725e+09);
INSERT INTO saved_games VALUES (1798216140811255864,'overtime','Overtime','Stage 1, seed 7','{"mode": "OvertimeMode", "place": {"players": 1, "seed": 7, "depth": 1, "lives": 3, "upgrades": [], "choices": 0, "spare_stars": 0, "ratings": [], "monsters": 0, "ticks": 0}, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798216140621173754}, "level": 836206244, "moves": ["E .*3 S"], "begun": "."}',1433094386,1.79821614081139612194e+09);
INSERT INTO saved_games VALUES (1798216140873774493,'own/1','Mine','mine.txt','{"mode": "SingleLevelMode", "place": {"level": "format: 1\ntitle: Mine\nlives: 3\nteleports: 3\ntrap-time: 10\nbomb-time: 300\nseed: 0\n\n@...#M\n", "label": "mine.txt", "level_id": "own/1", "path": ""}, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798216140621544093}, "level": 3541231765, "moves": ["E .*3 S"], "begun": "."}',636520533,1.79821614087386822703e+09);
