"""The floor plans, and the rooms that go in them, drawn side by side.

Besides a level's own symbols, `*` is a lair for a monster, `?` is a box half of the time, and `x`
is a pillar. A zone may swap pillars and belts for a floor of its own. In a plan, a block of `n`,
`e`, `s` or `w` is a place for a room, with its back that way. Rooms have their backs at the top.
"""

Drawing = tuple[str, ...]


def _cut(*bands: str) -> list[Drawing]:
    return [
        each
        for band in bands
        for each in zip(*map(str.split, band.strip().splitlines()), strict=True)
    ]


PLANS = _cut(
    """
    nnnnn#nnnnnnn#nnnnn   #/...nnnnnnn#..*.##   nnnnnnn#./.#nnnnnnn   nnnnnnn#nnnnn.#####
    nnnnn#nnnnnnn#nnnnn   ..$$.nnnnnnn#$$...#   nnnnnnn#.v.#nnnnnnn   nnnnnnn#nnnnn.#####
    nnnnn#nnnnnnn#nnnnn   wwww.nnnnnnn#$$.$$.   nnnnnnn#$v$#nnnnnnn   nnnnnnn#nnnnn..../#
    nnnnn.nnnnnnn.nnnnn   wwww.nnnnnnn...eeee   nnnnnnn.$v$.nnnnnnn   nnnnnnn.nnnnn.$$...
    ..>>>>.......>>>>./   wwww.........v.eeee   ...................   ...>>>>>.....$.eeee
    .$$?$$$.@.&.$$$?$$.   wwww.^$$@.&$$v.eeee   *.$$x$$.@.&.$$x$$.*   /.$$$$$..@.&.$.eeee
    /.<<<<.......<<<<..   wwww.^.........eeee   ...................   ...<<<<<.......eeee
    sssss.sssss.sssssss   wwww...sssssss.eeee   sssssss.$^$.sssssss   ###..sssssss.$.eeee
    sssss#sssss#sssssss   wwww.$#sssssss.....   sssssss#$^$#sssssss   ###$.sssssss.$.eeee
    sssss#sssss#sssssss   ..$$.$#sssssss.$$$.   sssssss#.^.#sssssss   ###$.sssssss.$$..$.
    sssss#sssss#sssssss   #*....#sssssss.../#   sssssss#./.#sssssss   ###*.sssssss...##.*
    """,
    """
    nnnnnnn#nnnnn.eeee   /..>>>>>....>>>>>..*   ##nnnnn#nnnnn#nnnnn##   wwww..*.#/#.*..eeee
    nnnnnnn#nnnnn.eeee   .sssssss.$$.sssssss.   ##nnnnn#nnnnn#nnnnn##   wwww.$$.....$$.eeee
    nnnnnnn#nnnnn.eeee   .sssssss.$$.sssssss.   *.nnnnn.nnnnn.nnnnn.*   wwww.$$.$$$.$$.eeee
    nnnnnnn.nnnnn.eeee   .sssssss....sssssss.   ..nnnnn.nnnnn.nnnnn..   wwww.v.......^.eeee
    /.>>>>>......$eeee   .sssssss.@..sssssss.   .....<<<<...>>>>.....   wwww.v$.@.&.$^.eeee
    .$$$$$..@.&.$$$$$.   .nnnnnnn..&.nnnnnnn.   wwww.$$$.$$$.$$$.eeee   ###..v.......^..###
    wwww$......<<<<<./   .nnnnnnn....nnnnnnn.   wwww.$x$.$$$.$x$.eeee   wwww...sssss...eeee
    wwww.sssss.sssssss   .nnnnnnn.$$.nnnnnnn.   wwww.$$$.....$$$.eeee   wwww.$.sssss.$.eeee
    wwww.sssss#sssssss   .nnnnnnn.$$.nnnnnnn.   wwww.....@.&.....eeee   wwww.$.sssss.$.eeee
    wwww.sssss#sssssss   ..$$$$$......$$$$$..   wwww..$$$...$$$..eeee   wwww.$.sssss.$.eeee
    wwww.sssss#sssssss   *..<<<<<####<<<<<../   ####/.........../####   wwww.../###/...eeee
    """,
    """
    ######nnnnnnn#nnnnn   *..#/#.......#/#..*   nnnnn#nnnnn###...*#
    ######nnnnnnn#nnnnn   ....v..$$.$$..v....   nnnnn#nnnnn###.$$..
    *../#.nnnnnnn.nnnnn   wwwwv.$$x.x$$.veeee   nnnnn.nnnnn./..$$$.
    .$....nnnnnnn.nnnnn   wwwwv.........veeee   nnnnn.nnnnn.v.$$...
    .$$$..........<<<./   wwww.$$.@.&.$$.eeee   ............v$.eeee
    ...>>>..@.&..$$$$..   wwww.$$.....$$.eeee   /$$.$$.@.&..v$.eeee
    .$$.$$.......$$.$$.   wwww...........eeee   ............v$.eeee
    sssss.sssssss..$..*   ...sssss.$.sssss...   sssss.sssssss..eeee
    sssss$sssssss.#####   .$$sssss$#$sssss$$.   sssss$sssssss#.eeee
    sssss$sssssss.#####   .$.sssss$#$sssss.$.   sssss$sssssss#.eeee
    sssss.sssssss.#####   #..sssss.#.sssss..#   sssss.sssssss#.eeee
    """,
    """
    *...............eeee   #####nnnnnnn.#####   nnnnn.$#./.#$.nnnnn
    .$$$$$$.$$$$$$$.eeee   ###*.nnnnnnn..*###   nnnnn.$#...#$.nnnnn
    .######.###x###.eeee   #/...nnnnnnn.$.../   nnnnn.$#$.$#$.nnnnn
    .$$$?$$.$$$?$$$.eeee   wwww.nnnnnnn..eeee   nnnnn...$.$...nnnnn
    /.>>>>....>>>>..eeee   wwww$.>>>>>>.$eeee   ..>>>>.......<<<<..
    ........@.&.....eeee   wwww$$.@..&.$$eeee   *.$$$$$.@.&.$$$$$.*
    .$$$$$$.....$$$.eeee   wwww$.<<<<<<.$eeee   ...................
    .######.sssss.$$...#   wwww..sssssss.eeee   ####.###$.$###.####
    .$$?$$$.sssss.$$$./#   /...$.sssssss.$$..   *.$...$#$.$#$...$.*
    ........sssss...$.##   ###*..sssssss..*##   ..$$.$$.....$$.$$..
    ###*....sssss.....*#   #####.sssssss#####   #.......#/#.......#
    """,
)

ANY_ZONE = _cut(
    """
    ##*##  ..*..  #*...  .....  ...*#  .#*#.  ###..  ..#..  .*#..
    #...#  $$.$$  #..$.  .$$$.  .$..#  .....  *..$.  .$#$.  ..#$.
    .$$$.  ##.##  .$$$.  .$x$.  .$$##  $$.$$  .$$$.  .$#$.  $..$.
    .$?$.  $$.$$  .$$?.  .$$$.  ?$$..  $$.$$  .$?$.  .$?$.  $$.$?
    """,
    """
    #*...*#  ...*...  ###*###  *...###  .......  .#.*.#.  ..###.*  #*#....  .......
    #.$.$.#  .$$.$$.  .......  ..$$.$.  .$$$$$.  $#...#$  .$$$$..  ....$$.  .$x$x$.
    .$$.$$.  .##.##.  .$$$$$.  $$.$$$.  .#####.  $.$$$.$  .$..$.$  $$$.$$.  .$.$.$.
    .$$?$$.  .$$.$$.  .?$.$?.  ?$...$.  .$$$$$.  ?.$?$.?  .$$?$.$  .?$.##.  .$$?$$.
    """,
)

GOODS_IN = _cut(
    """
    #.*.#  *....  #####*#  #*#.#*#  ...*...
    #$.$#  ..$$.  #####..  #.#.#.#  .$...$.
    #$.$#  .$$$.  .$$$..$  .$.$.$.  .$$.$$.
    .$.$.  .$$$.  .$$$.$$  .$.$.$.  $$$.$$$
    """
)
SORTING_HALL = _cut(
    """
    #*..#  .>>v.  *.<<<  *.<<<<.  .>>>>v.  #*#.#*#  ..>>>.*
    $v.^$  $^xv$  ..<<<  ..<<<<$  $^##$v$  $v$.$v$  $^$$$..
    $v$^$  $^<<$  $$.$$  $$.###$  $^<<<<$  $v$.$v$  $^##$$.
    $v$^$  $$.$$  ?$.$$  $$.$$$.  .$$?$$.  $.$?$.$  ..$$$$.
    """
)
FREEZER = _cut(
    """
    #.*.#  ~~~~~  *.~~~  *.~~~~.  .~~*~~.  #*#.#*#  ~~~~~~~
    $~~~$  $~#~$  ..~~~  ..~~~~$  .~~~~~.  $~$.$~$  ~$$#$$~
    $~~~$  $~~~$  ~~$$$  $$.###$  .$$$$$.  $~$.$~$  ~~~~~~~
    .$$$.  $$.$$  $$.$?  $$.$$$.  .?$.$?.  .$.$.$.  $$$.$$$
    """
)
BASEMENT = _cut(
    """
    =.*.=  *..==  .....  =*=....  ==.*.==  ...*.==  .......
    =...=  ..$$=  $==$.  ....$$.  =$...$=  .$...$=  .$===$.
    .$$$.  .$$$.  $==$.  $$$.=$.  .$$.$$.  .$$$.$$  .$$=$$.
    .$?$.  =$?..  .$$$.  .$$.=$.  .$$?$$.  ==$$.$.  ..$$$..
    """
)
VAULT = _cut(
    """
    #*..#  *..#.  #.*.#  #*..$.#  #.*#*.#  *..|.$.  #..*..#
    #.$$#  ..$|$  |...|  #.$$$.#  |..#..|  .$$|.$$  #$$.$$#
    #|||#  $$$|$  $$.$$  ##|||##  .$$!$$.  .$$#.!.  |$$.$$|
    $$.!$  !.$#$  $$!$$  $$$.!$$  .$$.$$.  #||#.$$  .!$.$..
    """
)
