"""A programmer's own kinds are marked by their traits, and look as their parents do."""

from warehouse import AnnouncingMonster, BossMonster, Cell, Floor, Monster
from warehouse.rules import Ice, Pit, ThrowingMonster
from warehouse.ui.audio.voices import voice_of
from warehouse.ui.board.figures import icon_for
from warehouse.ui.board.looks import BLOW, look_of
from warehouse.ui.play.hud import boss_lives


class Sniper(AnnouncingMonster):
    def aim(self, stage):
        return [Cell(1, 0), Cell(2, 0)]

    def attack(self, stage, cells):
        pass


class Giant(BossMonster):
    life = 20


def test_an_attack_of_one_s_own_is_marked_and_then_flashes(board):
    board = board("@.....")
    board.stage.add(sniper := Sniper(), Cell(5, 0))
    bare = board.picture(2, 0)
    board.wait(sniper.delay)
    assert [(f.sign, *f.cell) for f in board.threats.forecasts] == [(BLOW, 1, 0), (BLOW, 2, 0)]
    assert board.picture(2, 0) != bare
    board.wait(sniper.warning_ticks)
    assert [2.5, 0.5] in [list(particle.at) for particle in board.view.effects.particles]


def test_a_boss_of_one_s_own_has_a_life_bar(board):
    stage = board("@.....").stage
    stage.add(Giant(), Cell(5, 0))
    assert boss_lives(stage) == {Giant: (20, 20)}


def test_a_subclass_has_its_parent_s_look_icon_and_voice():
    parent, child = ThrowingMonster(), type("Princess", (ThrowingMonster,), {})()
    assert look_of(child) is look_of(parent) is not look_of(Monster())
    assert icon_for(child).endswith("nesting_monster")
    assert voice_of(child, "wound") == "nesting_monster_wound"


def test_floors_that_are_laid_and_lifted_in_play_are_shown(board):
    board, cell = board("@.....", reduced_motion=True), Cell(4, 0)
    pictures = [board.picture(*cell)]
    for floor in (Ice(), Pit(), type("Coin", (Floor,), {})()):
        board.stage.lay(floor, cell)
        pictures.append(board.picture(*cell))
    board.stage.lift(cell)
    assert len(set(pictures)) == 4
    assert board.picture(*cell) == pictures[0]


def test_a_kind_does_not_take_a_menu_s_icon_that_has_its_name():
    assert icon_for(type("Clock", (Floor,), {})()) == "alert"
