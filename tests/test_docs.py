"""The readme, the manual and the UML tell the truth about the code."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

import warehouse
from tests.real_window import ROOT
from tests.sweeps import slow
from warehouse import rules
from warehouse.levels.level import monster_kinds
from warehouse.levels.packs import level_ids
from warehouse.rules import PATTERN_BOSSES
from warehouse.ui.graphics import art
from warehouse.ui.home.saved_games import SavedGamesScene
from warehouse.ui.home.title import ExtrasScene, TitleScene
from warehouse.ui.menus.help import description

DOCS = ROOT / "docs"
README = (ROOT / "readme.txt").read_text()
FEATURES = [
    re.split("  +", line)
    for line in README[README.index("What it does") : README.index("\nMORE\n")].splitlines()
    if line and not line.startswith(("What it does", "--", "Required:", "Optional:", " "))
]
REQUIRED, OPTIONAL = FEATURES[:11], FEATURES[11:]


def class_names():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "warehouse").rglob("*.py"))
    return set(re.findall(r"^class (\w+)", source, re.M))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8").lower(), re.M)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


def test_the_readme_is_plain_text_within_80_columns():
    assert README.isascii()
    assert [line for line in README.splitlines() if len(line) > 80] == []


def test_the_required_features_come_first_and_each_names_its_file_and_code():
    assert README.count("(R)") == len(REQUIRED)
    assert all(what.startswith("(R)") for what, _, _ in REQUIRED)
    pointers = re.findall(r"  (\S+\.py) (\w+)", README[: README.index("Optional:")])
    assert len(pointers) >= len(REQUIRED)
    for file, name in pointers:
        source = (ROOT / "warehouse" / "core" / file).read_text("utf-8")
        assert re.search(rf"(class|def) {name}\b", source)


def test_each_other_feature_names_a_class_and_every_monster_is_one():
    named = {name for _, name, _ in OPTIONAL}
    assert named <= class_names()
    assert named >= {PATTERN_BOSSES.get(k, k).__name__ for k in monster_kinds().values()}
    assert named & {*rules.__all__} <= {*warehouse.__all__}


def test_each_feature_names_a_demo_or_a_menu_item(user):
    demos = {level_id.removeprefix("showcase/") for level_id in level_ids("showcase")}
    for kind in (TitleScene, ExtrasScene, SavedGamesScene):
        user.app.push(kind(user.app))
    menu = {f'"{button.label}"' for scene in user.app.scenes for button in scene.menu.buttons}
    assert {demo for _, _, demo in FEATURES} <= demos | menu


def test_the_readme_counts_rightly():
    assert f"kinds ({len(monster_kinds())})" in README
    assert f"Siege: {len(level_ids('siege'))} levels" in README
    assert f"Day Shift: {len(level_ids('campaign'))} quieter levels" in README
    assert f"{len(level_ids('puzzles'))} turn-based puzzles" in README


@pytest.mark.parametrize("symbol", monster_kinds())
def test_the_manual_describes_each_monster_as_the_code_does(symbol):
    kind = PATTERN_BOSSES.get(monster_kinds()[symbol], monster_kinds()[symbol])
    icon = f"![](../icons/{Path(art.icon_of(kind)).name}.svg)"
    row = [icon, kind.name, f"`{symbol}`", f"{10 / kind.delay:.1f}", kind.points, description(kind)]
    assert f"| {' | '.join(map(str, row))} |" in (DOCS / "manual.md").read_text("utf-8")


def test_every_link_leads_somewhere_and_the_readme_lists_exactly_the_pages():
    pages = list(DOCS.glob("*.md"))
    assert set(re.findall(r"^docs/(\S+\.md)", README, re.M)) == {page.name for page in pages}
    for page in pages:
        for target, anchor in re.findall(r"\]\(([^)#]*)#?(.*?)\)", page.read_text("utf-8")):
            path = DOCS / target if target else page
            assert path.exists(), f"{page.name} links to {target}"
            assert not anchor or anchor in anchors(path), f"{page.name} links to {target}#{anchor}"


def test_the_public_page_names_exactly_what_is_exported():
    table = (DOCS / "public.md").read_text("utf-8").partition("## Names")[2].partition("## File")[0]
    cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.M))
    assert set(re.findall(r"`(\w+)", cells)) == set(warehouse.__all__)


@slow
@pytest.mark.skipif(not find_spec("pylint"), reason="needs pyreverse, from the dev extra")
def test_the_uml_is_current_has_every_class_and_is_readable_in_print():
    from tools.uml import diagrams, pages

    sections = diagrams.sections()
    stamp = pages.checksum(sections).encode()
    assert stamp in (DOCS / "uml" / "classes.pdf").read_bytes(), "run: python docs/uml/generate.py"
    dots = [dot for section in sections.values() for dot in section]
    assert set(re.findall(r'label="\{?(\w+)', "".join(dots))) >= class_names()
    assert min(map(pages.fitted, dots)) >= 0.7
