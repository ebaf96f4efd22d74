"""What is heard as a stage is played."""

import pytest
from pygame import Rect

from warehouse import read_level
from warehouse.levels.level import monster_kinds
from warehouse.rules import BossMonster, Cause, Direction, Monster, Move, SwarmingMonster
from warehouse.ui.audio import clips
from warehouse.ui.audio.voices import voice_of
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.sounds import play_sounds, pressed_plates

KINDS = [kind for kind in monster_kinds().values() if kind.__module__.startswith("warehouse.")]
BOSSES = [kind for kind in KINDS if issubclass(kind, BossMonster)]


class Ear:
    """Notes what a speaker is asked for, which must have a file."""

    def __init__(self, stage):
        self.stage, self.heard, self.pans = stage, [], {}
        self.camera, self.plates = Camera(), pressed_plates(stage)
        self.camera.unit, self.camera.view = 10, Rect(0, 0, 10 * stage.width, 10 * stage.height)

    def play(self, name, pan, loudness, gap):
        assert (clips.EFFECTS / f"{name}.ogg").is_file()
        self.heard.append(name)
        self.pans[name] = pan

    def hear(self, events):
        play_sounds(self, events, self.stage, self.camera, self.plates)
        self.plates = pressed_plates(self.stage)


def listen(picture, moves=".", headers=""):
    level = read_level(
        f"format: 2\nmoves: {moves}\n{headers}\n\n{picture}".replace("\n\n\n", "\n\n")
    )
    ear = Ear(level.build())
    for turn in level.moves:
        ear.hear(ear.stage.step(*turn))
    return ear


@pytest.mark.parametrize(
    ("picture", "moves", "headers", "sounds"),
    [
        ("@$G#", "E", "", "push pinch_1 swarming_monster_death"),
        ("@#O.", ". " * 50, "", "swell spawning_monster_call hatch swarming_monster_call"),
        ("@..$U", ". " * 16, "", "wind_up shoving_monster_warning shove"),
        ("@>..#M", "E" + " ." * 5, "", "belt"),
        ("@$~~~.#M", "E . .", "", "skid"),
        ("@$M.", ". . E" + " ." * 10, "heading: E\ndelay: 2", "live_shut live_trap"),
        ("@$=#M", "E", "", "fill"),
        ("@$P=", "E", "", "fall pushable_monster_death"),
        ("@!.|#M", "E E", "", "plate_down gate_opens plate_up gate_shuts"),
        ("@.../", ". " * 30, "wave: 30 G", "alarm arrive swarming_monster_call"),
        ("@.C", ". . .", "delay: 1", "chasing_monster_warning bite hurt"),
        (
            "@..$Y.",
            ". " * 26,
            "",
            "charging_monster_entrance charging_monster_warning charging_monster_attack smash",
        ),
        ("@...Y\n.####", ". " * 9 + "S" + " ." * 20, "", "dazed charging_monster_daze"),
    ],
)
def test_each_new_thing_has_its_sound(picture, moves, headers, sounds):
    heard = listen(picture, moves.strip(), headers).heard
    assert set(sounds.split()) <= set(heard)


@pytest.mark.parametrize(
    ("boss", "sounds"),
    [
        ("Q", "throw land nesting_monster_warning"),
        ("Z", "trailing_monster_warning trailing_monster_attack"),
        ("Y", "charging_monster_warning charging_monster_attack"),
        ("L", "throw land splitting_monster_warning"),
        ("K", "shove bulldozing_monster_warning"),
    ],
)
def test_a_boss_s_warning_attack_and_opening_are_heard(boss, sounds):
    level = read_level(f"format: 3\nboss-patterns: yes\n\n@{'.' * 12}{boss}\n{'.' * 14}")
    ear = Ear(level.build())
    for tick in range(75):
        ear.hear(ear.stage.step(*[Move(Direction.SE)] * (tick == 37)))
    assert {"wind_up", "dazed", *sounds.split()} <= set(ear.heard)


def test_a_second_plate_moves_no_gate():
    heard = listen("@!.$|#M", "E E", "under 3,0: !").heard
    assert heard.count("plate_down") == heard.count("plate_up") == 1
    assert not {"gate_opens", "gate_shuts"} & set(heard)


def test_pinches_rise_with_the_multiplier():
    picture = "\n".join(["@$G#"] + ["....", ".$G#"] * 5)
    heard = listen(picture, " ".join(["E W S S"] * 6), "delay: 99").heard
    assert [name[-1] for name in heard if name.startswith("pinch")] == list("123455")


def test_a_sound_comes_from_its_side_of_the_board():
    assert (
        listen("@.......#M", "E").pans["step"] < -0.5 < 0.5 < listen("M#.......@", "W").pans["step"]
    )


def test_sixty_gremlins_speak_as_one():
    ear = listen("\n".join(["G." * 12] * 5 + ["." * 24, "@".center(24, ".")]), ". " * 7 + ".")
    assert sorted(ear.heard) == ["swarming_monster_call", "swarming_monster_warning"]


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_is_heard_to_enter_to_be_wounded_and_to_die(kind):
    ear = listen(f"@....{kind.symbol}..")
    boss = ear.stage.monsters[0]
    while boss in ear.stage:
        boss.die(ear.stage, Cause.TRAPPED)
        ear.hear(ear.stage.take_events())
    voices = {voice_of(boss, mood) for mood in ("entrance", "wound", "death")}
    assert voices | {"wounded", "boss_falls"} <= set(ear.heard)


def test_every_kind_has_a_voice_of_its_own():
    moods = [(kind, mood) for kind in KINDS for mood in ("call", "warning", "death")]
    moods += [(kind, mood) for kind in BOSSES for mood in ("entrance", "attack", "daze", "wound")]
    assert len({voice_of(kind(), mood) for kind, mood in moods}) == len(moods) >= 22 * 3 + 5 * 4


@pytest.mark.parametrize(
    ("parent", "mood", "voice"),
    [
        (Monster, "death", "monster_death"),
        (SwarmingMonster, "call", "swarming_monster_call"),
        (BossMonster, "wound", "chasing_monster_call"),
    ],
)
def test_a_programmer_s_kind_has_its_parent_s_voice(parent, mood, voice):
    assert voice_of(type("HomeMadeMonster", (parent,), {})(), mood) == voice
