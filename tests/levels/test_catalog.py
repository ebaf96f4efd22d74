"""Finding a level by what was typed, and the packs' manifests."""

import pytest

from warehouse import LevelError, load_level
from warehouse.levels.packs import all_packs


def test_load_level_takes_an_id_a_name_or_a_path(tmp_path):
    (path := tmp_path / "mine.txt").write_text("Mine\n\n@$M")
    titles = [load_level(name).title for name in ("puzzles/08", "endless/3", path, str(path))]
    assert titles == ["Follow Me", "Endless 3", "Mine", "Mine"]


def test_load_level_names_what_it_cannot_find():
    with pytest.raises(LevelError, match="did you mean campaign/01"):
        load_level("campain/01")


def test_a_pack_is_in_its_manifests_order():
    assert all_packs()["showcase"].level_ids[:2] == ["showcase/push", "showcase/trap"]
    assert all_packs()["campaign"].level_ids[-1] == "campaign/30"
