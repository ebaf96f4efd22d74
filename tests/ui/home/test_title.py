"""The title, and the pages that are one step from it."""

import pytest

from warehouse.levels.packs import Pack, all_packs
from warehouse.ui.home.title import TitleScene


@pytest.fixture
def title(user):
    user.app.settings.reduced_motion = True
    user.app.push(TitleScene(user.app))


def labels(user):
    return [button.label for button in user.scene.menu.buttons]


def test_the_showcase_is_one_key_away(user, title):
    user.tap("up")
    assert user.scene.menu.focused.label == "Showcase"


@pytest.mark.parametrize("game", ["Classic", "Endless"])
def test_a_game_has_two_players_only_from_their_page(user, title, game):
    for page, players in (("Two players", 2), ("Extras", 1)):
        user.choose(page)
        user.choose(game)
        assert len(user.scene.game.stage.players) == players
        while user.screen != "TitleScene":
            user.app.pop()


@pytest.mark.parametrize(
    ("least", "most", "pages"),
    [(1, 1, ["Extras"]), (1, 2, ["Extras", "Two players"]), (2, 2, ["Two players"])],
)
def test_a_new_pack_is_on_a_menu_by_itself(user, title, monkeypatch, least, most, pages):
    pack = Pack("nights", "Nights", "Night", 9, least_players=least, most_players=most)
    monkeypatch.setitem(all_packs(), pack.name, pack)
    found = []
    for page in ("Extras", "Two players"):
        user.choose(page)
        found += [page] * labels(user).count("Nights")
        user.tap("escape")
    assert found == pages
