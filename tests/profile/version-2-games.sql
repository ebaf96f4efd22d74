-- A profile that the second release wrote, with a game of every mode. Never edit it.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE dailies (day TEXT PRIMARY KEY, result TEXT NOT NULL);
INSERT INTO "dailies" VALUES('2026-12-26','{"heading": "Daily run 2026-12-26, Black Ice", "depth": 1, "ratings": [0], "points": 0, "is_assisted": false, "run_id": 1798559313293210876}');
INSERT INTO "dailies" VALUES('2026-12-27','{"heading": "Daily run 2026-12-27, Head Office", "depth": 1, "ratings": [0], "points": 0, "is_assisted": false, "run_id": 1798559313303060473}');
INSERT INTO "dailies" VALUES('2026-12-28','{"heading": "Daily run 2026-12-28, Power Cut", "depth": 1, "ratings": [3], "points": 3488, "is_assisted": false, "run_id": 1798559313311988582}');
CREATE TABLE last_game (id INTEGER PRIMARY KEY CHECK (id = 1), replay TEXT);
INSERT INTO "last_game" VALUES(1,'format: 1
title: seeded
players: 2
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
delay: 99
seed: 5
at 1,0: SE 99
moves: E

@F.
...
');
CREATE TABLE results (
            level TEXT PRIMARY KEY, stars INTEGER NOT NULL, points INTEGER NOT NULL,
            ticks INTEGER NOT NULL, assisted INTEGER NOT NULL, replay TEXT NOT NULL);
INSERT INTO "results" VALUES('siege/01',3,2380,200,0,'format: 2
title: Night Shift
tip: Drive into a box to push it. Close all eight sides of a monster, and it is done for.
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
seed: 0
par: 250
challenge: streak 6
zone: goods-in
at 0,1: E 9
at 16,1: W 9
at 0,8: N 9
at 9,8: E 9
at 15,8: E 9
at 16,8: W 9
moves: .*8 NE . NE . SE .*2 SE . E .*3 SW . SW .*6 N . N .*6 N . NE . NE . E
moves: .*2 E . W .*6 SW .*7 SE .*3 S .*2 SE .*3 SE .*14 W . SW .*3 SW . NW .*3
moves: NW . W .*3 NW . NW . NW . NW . NW . W .*14 W . NE .*5 SW .*2 W .*3 E .*5
moves: SE .*2 S .*2 SW .*2 SW .*5 SW .*6 SW .*6 SE .*3 SE . W . N .*7

####.........####
M..$.........$..M
####...$.....####
.....$.....$.....
..$....@&.....$..
.....$.....$.....
#$..........$..$.
.$......$.$...$$.
M.$.....#M#...#MM
');
INSERT INTO "results" VALUES('siege/02',3,1710,409,0,'format: 2
title: In a Pinch
tip: Gremlins hunt you. Push a box into one that has a wall or a box behind it.
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
delay: 9
seed: 0
par: 950
challenge: pinch 2
zone: goods-in
at 0,0: SE 9
at 15,4: SE 9
at 0,8: N 9
wave: clear GG
wave: clear GG
wave: clear GGG
moves: .*8 SW .*2 W .*2 NW .*3 W . NW .*2 SE . NE .*2 E . NW .*6 S . NE .*2 E
moves: .*5 E .*6 SW . SW . W .*2 W . W . SW . NE .*7 E .*2 SW . SW . N .*5 E
moves: .*27 W .*2 W .*6 SE . SE .*8 NE .*8 N .*28 SE .*3 SE .*52 E .*3 SW .*2
moves: NE .*3 SW .*2 W .*3 W . E . NW .*8 N . N . NE .*4 S . W . NW .*2 E . SW
moves: . NE .*2 SW .*2 NE .*2 NE . S .*28 N .*2 S . SW . S .*6 S .*4 SE .*3 NE
moves: .*2 NW . NW . S .*2 SW . NW . NW . NW . N . N . N . N .*9 SE . SE . SE .
moves: SE . SE . SW .*5 NE .*2 SE . SE .*5 SE

G....../...###...
.$$$$...$..$$$.$.
.$.##$..$$.$$$$$.
.$$.$.......$####
/$....&.@..$...G#
.$$$$$......$####
#$.$....$.$$$$...
..$..$.$$.##$$...
M$............../
');
INSERT INTO "results" VALUES('siege/07',3,3818,823,0,'format: 2
title: Special Delivery
tip: Belts carry boxes. Load one up, and it will help to wall in a nest while you fight.
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
delay: 9
seed: 0
par: 1000
challenge: spare 7
zone: sorting-hall
at 0,1: SE 9
at 18,7: SE 9
moves: .*8 SW .*3 SW . SE .*3 SW . SW . W . W . NW .*2 N .*2 N . N . N .*6 E .
moves: NW .*8 NE .*2 NE .*6 NE . E .*3 E . E . E . E . E . E . E . SE .*6 NE
moves: .*2 E .*3 SE .*3 SE .*6 SE . SE . SE . SE . E . E . N .*4 SE . NW .*3 E
moves: . SE .*5 NE . N .*3 N . NW . S . S .*4 SE .*2 N .*3 W .*3 SE .*3 S .*3 N
moves: . W . W . N .*3 NE .*4 SW . NE .*2 N .*2 SW . NE .*3 N .*2 S .*2 SW .*3
moves: NE .*6 SW .*2 SW . SW . NW .*2 SE . SW .*2 SW . N .*3 N . SW .*2 NW .*6
moves: NE .*3 SE . NW . SE .*2 SW .*3 NW .*11 E .*3 W .*4 NE .*2 S .*2 E . NW
moves: .*4 SW .*5 SW . NE .*3 SW . SE .*2 S .*3 N .*2 SE .*2 SW .*6 W .*2 W . W
moves: . NW .*2 NE .*3 NE . N . E .*2 E .*5 N .*2 SE .*3 N .*3 N .*3 SW . N .*2
moves: NE .*3 S . N .*2 N . S . N .*3 N .*18 SW . NE .*2 SE . T . NE .*8 NE .
moves: NE . E .*3 E . E . E . E .*6 SE .*3 SE . SE . SE . SW . SW . SE . SW .*2
moves: E .*2 E . E . E . E .*4 E . W .*3 SE .*3 NW .*2 W .*2 E . W .*2 S .*3 W
moves: .*4 N .*2 S .*3 W .*2 N . SW . W .*7 W . NE .*3 NE . NE . NE . E .*2 N .
moves: NE . S .*2 N .*4 NE . S . N .*4 N .*8 N .*3 SE .*2 NW .*8 SE . T .*2 NE
moves: . NE . NE . NE . SE .*3 SE . SE . E .*7 W .*2 SE .*9 S . N .*3 W . S .*3
moves: NW .*4 S .*2 N .*3 NW .*6 SE . NW .*2 SE . NW .*2 SW . SE .*3 SE . SE .
moves: E .*2 S .*5 W .*3 W .*4 W . E .*12 W .*2 W .*7 W . N . NE .*2 N .*3 NE
moves: .*3 E .*3 NE .*3 NE .*2 NE .*3 NW .*3 S .*3 S . N .*2 N .*3 SE .*3 SE
moves: .*3 N .*2 S .*3 SW .*3 SW . SW . NW .*2 NW .*5 E

..<<<<<<<.....###..
O<<<<<<<<...$$.$...
..<<<<<<<.$$##$$$..
..$..$.$.$.$##$$$$.
.$.$$..@&.....$..$.
.$$$.$.....$.$.$.$.
.$###.$$$$.>>>>>>..
.$$.$..$...>>>>>>>O
..$$$.$$$..>>>>>>..
...................
');
INSERT INTO "results" VALUES('campaign/05',3,2245,118,0,'format: 1
title: Mouse Holes
tip: Scaredies run from you. Herd one into a hole, and slide a box in after it.
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
delay: 6
seed: 0
par: 500
at 6,1: W 6
at 14,3: E 6
at 4,7: W 6
at 12,9: E 6
moves: .*6 N . NE . N . NE . E . NE . E . E .*3 E .*5 E . SW . SW . SW . SW .
moves: SW . SW . SW . NW . W . NW . W . W .*5 W . SE . SE . SE . S . SW . W . W
moves: .*3 W . NE . NE . NE . SE . SE . E . NE . SE . E . E . SE . E . E .*3 E
moves: .*9

....$..$...$..$....
###...A.........###
$$$....%$.$%....$$$
$$$....$$.$$..A.$$$
###.............###
....$$..@.&..$$....
###.............###
$$$.A..$$.$$....$$$
$$$....%$.$%....$$$
###.........A...###
....$..$...$..$....
');
INSERT INTO "results" VALUES('crew/01',3,2491,592,0,'format: 2
title: After You
tip: One holds the plate while the other drives through. Then find something to hold the door.
players: 2
lives: 3
teleports: 0
trap-time: 10
bomb-time: 300
seed: 0
par: 900
challenge: streak 6
zone: goods-in
at 13,0: SE 6
at 17,3: SE 8
at 17,5: SE 8
wave: clear GGGG
wave: clear GGGGGG
moves: .*4 N+&E . N . N . &NE . &E . &N . &N . &N . &E . &E . &S . SE+&S . S+&S
moves: . S+&E . E+&E . E+&SE . E . E . E . E .*3 &NW . E+&NE . &E . NW . &N .
moves: N+&NW . &N N .*2 NE+&E . E &S . S &SE NE . SE+&S . SE &S . SE . &S . S
moves: &SE . S+&NE .*2 SW+&E .*2 &S .*2 &S . &SE . &NE .*2 &NE .*2 &E .*2 &SE
moves: .*14 SW . E .*2 NE .*2 NE .*3 N .*2 N .*2 NE .*2 SE+&N .*2 SW+&S . &S SW
moves: .*2 &NW NE . S+&N .*2 N+&N . &N NW . &SW NW &N . SW+&NE .*3 NW+&NW . NW
moves: &S . SW &S S &E . S+&SW .*2 SE+&N .*2 SE+&NW .*2 SE+&NW .*2 N+&SW . &NW
moves: SE . SW &NW . W+&SW . W . W+&S .*2 &S NW . &SE E &S .*2 E+&SE . &NE .
moves: SW+&SE . N . N+&N .*22 N+&SW . NE+&NW .*2 &NW .*3 &N .*2 &N . &NE .*2
moves: &NE .*2 &E . &E .*2 &E .*2 &E . &S .*8 &SW . &W .*2 &SW . &NW . &NW .
moves: &SW .*3 &S .*2 &S . &SE NW &E . N . &E S . SE &S SW .*2 SW . &SW NE .*2
moves: NE+&S . &NE .*5 NW .*4 &N .*2 &N .*2 &N N &SW NE . &NE N .*2 S . SW+&SW
moves: . SE &NW .*2 W .*2 NE &NE S .*2 &SE . S+&N . NE+&NE .*2 &N . SE . &SW .
moves: N &NE . &SW NW .*2 NW . NE . SW .*3 N+&NE .*2 S &N SE . SE &SW .*2 W .*2
moves: SE .*3 SW . NE+&W .*20 SW+&N . SE . S+&E .*2 &E . &E .*9 NE . E . W .*3
moves: W+&SW . W+&SW . &SW . E &NE .*3 &NE . &SW . &SW NW .*2 &SW SW . NW+&SW .
moves: E+&SE . SE &N N &W .*2 SE &NW E &NE . NW+&SW . SE+&NW .*2 NW+&N .*2 &N N
moves: &SE N &NE NE &S . W . &S . NW+&SE .*2 SW+&NW .*4 &S .*2 &NE .*2 &SW SW .
moves: SW &W . W+&W . &N NE &NW N &SW NE &N . NE+&NE . &SW SE &SW SE . SW &SW
moves: NE &NE . &SE NE &E . &SW SW . SW+&NE .*4 &S .*2 &NW SW &SE .*2 SW &N N
moves: &NW .*2 SE+&E . &E

...#...#.....M....
.!.#.$!#.$$$...$$.
...#...#..........
...#...#..$..#.$.G
.@.|...$..$.%#.$./
.&.|...#..$..#.$.G
...#####..........
...#.....$$$.%.$$.
...#/.............
');
INSERT INTO "results" VALUES('puzzles/01',3,1600,3,0,'format: 1
title: Mind the Gap
tip: A monster has eight ways out, and the corners count.
lives: 1
teleports: 0
trap-time: 1
bomb-time: 300
turn-based: yes
delay: 2
seed: 0
par: 3
at 0,0: E 2
moves: SW*2 NW

M$..##
$....@
..$...
##..##
');
INSERT INTO "results" VALUES('puzzles/02',3,1600,4,0,'format: 1
title: Long Reach
tip: One box pushes the next, into places where you cannot stand.
lives: 1
teleports: 0
trap-time: 1
bomb-time: 300
turn-based: yes
delay: 2
seed: 0
par: 4
at 1,3: W 2
moves: SW*2 S W

...#..@
..###$.
##.#.##
.M$....
');
INSERT INTO "results" VALUES('own/c5a2aa05',3,1550,9,0,'format: 1
title: Żółć
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
delay: 99
seed: 0
par: 50
at 9,0: SE 99
moves: E*9

@........F
..$.......
');
INSERT INTO "results" VALUES('own/055da29b',3,1550,1,0,'format: 1
title: One
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
seed: 0
at 1,0: SE 4
moves: E

@F.
');
INSERT INTO "results" VALUES('own/7f0beb47',3,1550,1,0,'format: 1
title: seeded
players: 2
lives: 3
teleports: 3
trap-time: 10
bomb-time: 300
delay: 99
seed: 5
at 1,0: SE 99
moves: E

@F.
...
');
CREATE TABLE saved_games (
            id INTEGER PRIMARY KEY, slot TEXT NOT NULL, title TEXT NOT NULL, detail TEXT NOT NULL,
            state TEXT NOT NULL, checksum INTEGER NOT NULL, saved_at REAL NOT NULL);
INSERT INTO "saved_games" VALUES(1798559311817113788,'siege','The Siege','Level 3 of 30, 4,090 points','{"mode": "PackMode", "place": {"players": 1, "level_id": "siege/03", "is_bonus_due": false, "prizes": 0}, "level": 2023454125, "score": {"banked": 4090, "best": {"name": "", "points": 4090, "assisted": false, "detail": "Level 2 of 30", "day": "2026-12-29", "id": 1798559311813048631}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559311813048631}, "moves": [".*8 SW .*3 SE .*7 NE .*3 E .*2 S .*2"], "begun": "."}',3760450892,3.0);
INSERT INTO "saved_games" VALUES(1798559311861396950,'siege','The Siege','Level 8 of 30, 3,818 points','{"mode": "PackMode", "place": {"players": 2, "level_id": "siege/08", "is_bonus_due": false, "prizes": 0}, "level": 2082104983, "score": {"banked": 3818, "best": {"name": "", "points": 3818, "assisted": false, "detail": "Level 7 of 30", "day": "2026-12-29", "id": 1798559311859889864}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559311859889864}, "moves": [".*8 SW ."], "begun": "."}',2309455922,5.0);
INSERT INTO "saved_games" VALUES(1798559311918662663,'campaign','Day Shift','Level 6 of 30, 2,245 points','{"mode": "PackMode", "place": {"players": 1, "level_id": "campaign/06", "is_bonus_due": false, "prizes": 2}, "level": 1407383255, "score": {"banked": 2245, "best": {"name": "", "points": 2245, "assisted": false, "detail": "Level 5 of 30", "day": "2026-12-29", "id": 1798559311917330598}, "is_assisted": true, "is_try_assisted": true, "knows_solution": false, "id": 1798559311917330598}, "moves": [".*6 NW"], "begun": "."}',3252032291,7.0);
INSERT INTO "saved_games" VALUES(1798559311941241591,'crew','Two-Fork Jobs','Job 2 of 6, 2,491 points','{"mode": "PackMode", "place": {"players": 2, "level_id": "crew/02", "is_bonus_due": false, "prizes": 0}, "level": 2523666579, "score": {"banked": 2491, "best": {"name": "", "points": 2491, "assisted": false, "detail": "Job 1 of 6, two players", "day": "2026-12-29", "id": 1798559311939232319}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559311939232319}, "moves": [". SE+&E . &SE S . NE+&SE . NE &SE . &SE NE &NE . NE &NW . NE &NW"], "begun": "."}',1748685378,9.0);
INSERT INTO "saved_games" VALUES(1798559311984341979,'puzzles','Puzzles','Puzzle 3 of 44, 3,200 points','{"mode": "PackMode", "place": {"players": 1, "level_id": "puzzles/03", "is_bonus_due": false, "prizes": 0}, "level": 1947279284, "score": {"banked": 3200, "best": {"name": "", "points": 3200, "assisted": false, "detail": "Puzzle 2 of 44", "day": "2026-12-29", "id": 1798559311984134884}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559311984134884}, "moves": ["N SE"], "begun": "."}',1491054285,12.0);
INSERT INTO "saved_games" VALUES(1798559312026189384,'classic','Classic','Seed 3','{"mode": "ClassicMode", "place": {"players": 1, "seed": 3}, "level": 3177480078, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559312016311541}, "moves": ["N . NW . NW . NW . W . SW . W .*27"], "begun": "."}',678454065,13.0);
INSERT INTO "saved_games" VALUES(1798559312297325815,'classic','Classic','Seed 4','{"mode": "ClassicMode", "place": {"players": 2, "seed": 4}, "level": 3245720850, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559312287624068}, "moves": ["N . NE . NE . NE . W . NW . NE . NE . N . NE . S . SE . SE . NE . N . W . N . N . SE . SW ."], "begun": "."}',2822562627,14.0);
INSERT INTO "saved_games" VALUES(1798559312526783022,'endless','Endless','Stage 2, seed 42, 1,595 points','{"mode": "EndlessMode", "place": {"players": 1, "seed": 42, "depth": 2, "lives": 3}, "level": 252121262, "score": {"banked": 1595, "best": {"name": "", "points": 1595, "assisted": false, "detail": "Stage 1, seed 42", "day": "2026-12-29", "id": 1798559312521860911}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559312521860911}, "moves": ["NE . SE . NE . SE . E . SE ."], "begun": "."}',4245325237,16.0);
INSERT INTO "saved_games" VALUES(1798559312584935389,'overtime','Overtime','Stage 3, seed 7, 9,427 points','{"mode": "OvertimeMode", "place": {"players": 1, "seed": 7, "depth": 3, "lives": 3, "upgrades": ["airbag", "glue"], "choices": 0, "spare_stars": 6, "ratings": [3, 3], "monsters": 10, "ticks": 239}, "level": 1101166852, "score": {"banked": 6927, "best": {"name": "", "points": 6927, "assisted": false, "detail": "Stage 2, seed 7", "day": "2026-12-29", "id": 1798559312581528243}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559312581528243}, "moves": ["W . NW . NW . SW . W . NE . E . SE . SE . W . NE . E . E . SE . NE . E . E . SE . SE . NW ."], "begun": "."}',2585063073,19.0);
INSERT INTO "saved_games" VALUES(1798559313018810404,'overtime','Overtime','Stage 2, seed 8, 5,541 points','{"mode": "OvertimeMode", "place": {"players": 2, "seed": 8, "depth": 2, "lives": 3, "upgrades": ["airbag"], "choices": 0, "spare_stars": 3, "ratings": [3], "monsters": 3, "ticks": 91}, "level": 3074787795, "score": {"banked": 2991, "best": {"name": "", "points": 2991, "assisted": false, "detail": "Stage 1, seed 8, two players", "day": "2026-12-29", "id": 1798559313015289958}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559313015289958}, "moves": ["SW . W . W . NW . SW . N . NW . NW . N . SW . SW . S . S . S . S . N . N . N . N .*3"], "begun": "."}',3311414276,21.0);
INSERT INTO "saved_games" VALUES(1798559313315468306,'daily','Daily run 2026-12-28','Stage 2, Power Cut, 3,538 points','{"mode": "DailyMode", "place": {"players": 1, "seed": 20261228, "depth": 2, "lives": 3, "upgrades": ["gift"], "choices": 0, "spare_stars": 3, "ratings": [3], "monsters": 5, "ticks": 129}, "level": 1571566211, "score": {"banked": 3488, "best": {"name": "", "points": 3488, "assisted": false, "detail": "Stage 1, Power Cut", "day": "2026-12-29", "id": 1798559313311988582}, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559313311988582}, "moves": ["SW . W . SW . SW . W . NW . NW . NW . NW . N . E . SE . E . E . NW . N . NW . SE . S . SE ."], "begun": "."}',2183894852,23.0);
INSERT INTO "saved_games" VALUES(1798559313543463710,'file//levels/mine.txt','Żółć','mine.txt','{"mode": "SingleLevelMode", "place": {"level": "format: 1\ntitle: \u017b\u00f3\u0142\u0107\nlives: 3\nteleports: 3\ntrap-time: 10\nbomb-time: 300\ndelay: 99\nseed: 0\npar: 50\nmoves: E*9\n\n@........F\n..$.......\n", "label": "mine.txt", "level_id": "own/c5a2aa05", "path": "/levels/mine.txt"}, "level": 2003412615, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559313544017195}, "moves": ["E*3"], "begun": "."}',1318347835,24.0);
INSERT INTO "saved_games" VALUES(1798559313550105994,'pack//levels/pack.txt','pack','Level 2 of 3','{"mode": "OwnPackMode", "place": {"level": "format: 2\ntitle: Two\nlives: 3\nteleports: 3\ntrap-time: 10\nbomb-time: 300\ndelay: 99\nseed: 0\nchallenge: unhurt\nzone: freezer\nmoves: E*4\n\n@...F\n.~~..\n", "label": "Level 2 of 3", "level_id": "own/3ac9eb55", "path": "/levels/pack.txt", "number": 2, "players": null, "seed": null, "file": null}, "level": 986311509, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559313554791324}, "moves": ["E*2"], "begun": "."}',383323099,25.0);
INSERT INTO "saved_games" VALUES(1798559313560083832,'practice','Żółć','Practice','{"mode": "PracticeMode", "place": {"level": "format: 1\ntitle: \u017b\u00f3\u0142\u0107\nlives: 3\nteleports: 3\ntrap-time: 10\nbomb-time: 300\ndelay: 99\nseed: 0\npar: 50\n\n@........F\n..$.......\n", "label": "Practice", "level_id": "", "path": ""}, "level": 2003412615, "score": {"banked": 0, "best": null, "is_assisted": false, "is_try_assisted": false, "knows_solution": false, "id": 1798559313559913018}, "moves": ["E S"], "begun": "."}',3899149490,26.0);
CREATE TABLE scores (
            mode TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,
            assisted INTEGER NOT NULL, detail TEXT NOT NULL, day TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('name','"Zo\u00eb"');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559311813048631,'siege','Zoë',4090,0,'Level 3 of 30','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559311859889864,'siege','Zoë',3818,0,'Level 8 of 30, two players','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559311917330598,'campaign','Zoë',2245,1,'Level 6 of 30','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559311939232319,'crew','Zoë',2491,0,'Job 2 of 6, two players','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559311984134884,'puzzles','Zoë',3200,0,'Puzzle 3 of 44','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559312521860911,'endless','Zoë',1595,0,'Stage 2, seed 42','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559312581528243,'overtime','Zoë',9427,0,'Stage 3, seed 7','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559313015289958,'overtime','Zoë',5541,0,'Stage 2, seed 8, two players','2026-12-29');
INSERT INTO scores (rowid, mode, name, points, assisted, detail, day) VALUES(1798559313311988582,'daily','Zoë',3538,0,'Stage 2, Power Cut','2026-12-29');
COMMIT;
