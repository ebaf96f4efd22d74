"""A whole game from the rules to the high scores, and the campaign's bonus round."""

import pygame
import pytest

from tests.ui.breakout.playing import begin, drop_the_ball, lose, scores, win
from tests.user import User
from warehouse.breakout import Phase
from warehouse.breakout.powerups import SLOW_BALL
from warehouse.ui.breakout import offer_bonus, open_dock
from warehouse.ui.breakout.play import LESSON_SECONDS
from warehouse.ui.widgets.dialog import Dialog


def test_one_card_comes_first_with_the_rules_behind_it(user):
    open_dock(user.app)
    assert (user.screen, user.scene.title) == ("DockDialog", "The Loading Dock")
    user.choose("All the rules")
    assert user.screen == "RulesPage"
    user.tap("escape", "escape")
    assert not user.app.scenes


def test_each_thing_is_taught_once_when_it_first_turns_up(user):
    game = begin(user)
    user.tap("space")
    assert not user.scene.coach.lesson
    for lesson in ("Slow ball: Slows every ball for a while.", ""):
        game.rally.drop(SLOW_BALL, 0, 0)
        user.wait(0.05)
        assert user.scene.coach.lesson == lesson
        user.scene.coach.update(LESSON_SECONDS + 1, [])


@pytest.mark.parametrize(
    "pause", [lambda user: user.tap("p"), lambda user: user.send(pygame.WINDOWFOCUSLOST)]
)
def test_a_pause_stops_the_ball(user, pause):
    ball = begin(user).rally.balls[0]
    user.tap("space")
    pause(user)
    height = ball.y
    user.wait(1, 0.25)
    user.choose("How to play")
    assert user.screen == "RulesPage"
    user.tap("escape")
    assert (user.screen, ball.y) == ("Pause", height)
    user.tap("escape")
    user.wait(0.2)
    assert ball.y < height


def test_the_game_speed_sets_the_pace(user):
    def flight(speed):
        user.app.settings.speed = speed
        ball = begin(user).rally.balls[0]
        user.tap("space")
        start = ball.y
        user.wait(0.3)
        return start - ball.y

    assert flight(200) == pytest.approx(4 * flight(50), rel=0.1)


def test_a_lost_life_leads_to_a_new_serve(user):
    game = begin(user)
    drop_the_ball(user)
    assert (user.screen, game.phase, game.driver.lives) == ("WholeGame", Phase.SERVE, 2)


@pytest.mark.parametrize("key", ["return", "escape"])
def test_a_victory_leads_to_the_next_level(user, key):
    game = begin(user)
    win(user)
    assert (user.screen, user.scene.title) == ("DockDialog", "Dock cleared!")
    user.tap(key)
    assert (user.screen, game.level.number, game.phase) == ("WholeGame", 2, Phase.SERVE)


def test_a_late_serve_does_not_skip_the_victory(user):
    game = begin(user)
    game.clear_level()
    user.tap("space")
    assert game.phase is Phase.VICTORY


def test_game_over_leads_to_the_high_scores_and_keeps_the_score_once(user):
    begin(user).driver.earn(120)
    lose(user)
    assert (user.scene.title, user.scene.message) == ("Game over", "A new best score!")
    user.choose("High scores")
    assert user.screen == "NameEntry"
    user.tap("return")
    assert user.scene.tabs[user.scene.tab].label == "Loading Dock"
    user.tap("escape")
    user.choose("Play again")
    assert user.scene.game.driver.lives == 3
    user.send(pygame.QUIT)
    assert [(s.points, s.detail) for s in scores(user)] == [(120, "Level 1: First Delivery")]


@pytest.mark.parametrize(
    "steps",
    [
        [],
        [win],
        [lose],
        [lose, lambda user: user.tap("escape")],
        [lambda user: user.tap("escape")],
        [lambda user: user.tap("r", "return", "return")],
    ],
    ids=["playing", "victory", "game over", "naming", "paused", "restarted"],
)
def test_closing_the_window_keeps_the_score_once(user, steps):
    begin(user).driver.earn(40)
    for step in steps:
        step(user)
    user.send(pygame.QUIT)
    assert not user.app.scenes
    assert [score.points for score in scores(user)] == [40]


@pytest.mark.parametrize("speed", [90, 100])
def test_a_slower_speed_marks_the_score_as_assisted(user, speed):
    user.app.settings.speed = speed
    begin(user).driver.earn(40)
    user.tap("space")
    user.send(pygame.QUIT)
    assert scores(user)[0].assisted == (speed < 100)


@pytest.mark.parametrize("cheats", [False, True])
def test_the_cheat_keys_work_only_when_switched_on(user, cheats):
    user.app.settings.cheats = cheats
    game = begin(user)
    user.tap("l", "5", "k")
    found = (game.driver.lives, game.level.number, len(game.rally.falling))
    assert found == ((4, 5, 1) if cheats else (3, 1, 0))


def test_no_score_is_recorded_with_cheats_on(user):
    user.app.settings.cheats = True
    begin(user).driver.earn(40)
    lose(user)
    user.leave()
    assert not user.app.scenes
    assert not scores(user)


def test_switching_cheats_off_after_using_one_records_no_score(user):
    user.app.settings.cheats = True
    begin(user).driver.earn(40)
    user.tap("l")
    user.app.settings.cheats = False
    user.send(pygame.QUIT)
    assert not scores(user)


def play(user):
    user.choose("Play")


def escape(user):
    user.tap("escape")


def run_out_of_time(user):
    game = user.scene.game
    for brick in list(game.stack.bricks.values())[: game.goals[0]]:
        game.stack.remove(brick)
    game.proceed()
    game.seconds_left = 0.1
    user.wait(3, frame=0.25)


def choose(label):
    return lambda user: user.choose(label)


@pytest.fixture
def told(user):
    """Offer a bonus over another scene, and collect each report with the stack's height."""
    told = []
    user.app.push(Dialog(user.app, "Beneath"))
    offer_bonus(user.app, 2, lambda won: told.append((won, len(user.app.scenes))))
    return told


@pytest.mark.parametrize(
    ("steps", "won"),
    [
        ([choose("Skip")], 0),
        ([escape], 0),
        ([play, escape, User.leave], 0),
        ([play, run_out_of_time, choose("Back")], 1),
        ([play, win, choose("Back")], 3),
        ([play, escape, choose("Restart"), win, escape], 3),
    ],
)
def test_a_bonus_round_reports_once_with_the_stack_as_it_was(user, told, steps, won):
    for step in steps:
        assert not told
        step(user)
    assert told == [(won, 1)]


def test_quitting_in_a_bonus_round_reports_nothing_and_records_no_score(user, told):
    play(user)
    assert user.scene.game.level.number == 2
    user.scene.game.driver.earn(40)
    user.send(pygame.QUIT)
    assert (told, user.app.scenes, scores(user)) == ([], [], [])


def test_the_score_is_kept_as_it_goes_on_one_line_until_a_cheat(user):
    game = begin(user)
    for total in (10, 20):
        game.driver.earn(10)
        user.wait(2.5, 0.25)
        assert [score.points for score in scores(user)] == [total]
    user.app.settings.cheats = True
    user.wait(2.5, 0.25)
    assert scores(user) == []
