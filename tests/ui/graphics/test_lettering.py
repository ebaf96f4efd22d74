"""No letter vanishes, whichever fonts there are."""

import pygame
import pytest

from warehouse.ui.graphics import fonts, lettering

FACES = ("display", "bold", "plain")
EUROPEAN = "ŻółćŘečAğaçİșțŐűĀųỆữΑποθήκηἈСкладЇґЂә"  # noqa: RUF001
OTHERS = "倉庫창고מחסןمخزنคลัง😀𝔸𠮷\U00013000\U0010fffd\ue000\udc80\u0378"


@pytest.fixture(autouse=True)
def _fresh(user):
    lettering.runs_of.cache_clear()
    yield
    lettering.runs_of.cache_clear()


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_system_files", list)
    monkeypatch.setattr(fonts, "_system_font_of", {})


@pytest.fixture
def no_packages(monkeypatch):
    monkeypatch.setattr(fonts, "_packaged", lambda *_: None)


def draw(text, face="display", room=None):
    return lettering.line.__wrapped__(text, face, 32, "#ffffff", room)


def ink(text, face="display"):
    return pygame.mask.from_surface(draw(text, face)).count()


def shown(text, face="plain"):
    return "".join(run for _, run in lettering.runs_of(text, face))


@pytest.mark.parametrize("face", FACES)
def test_latin_greek_and_cyrillic_need_no_system_font(no_system_fonts, face):
    assert shown(EUROPEAN, face) == EUROPEAN
    pictures = {bytes(draw(letter, face).get_buffer()) for letter in "ŻŘğșŐỆθήдЇ"}
    assert len(pictures) == 10


@pytest.mark.parametrize("lacking", ["user", "no_packages", "no_system_fonts"])
@pytest.mark.parametrize("face", FACES)
def test_every_letter_leaves_a_mark(request, lacking, face):
    request.getfixturevalue(lacking)
    assert [letter for letter in EUROPEAN + OTHERS if not ink(letter, face)] == []


def test_a_letter_that_no_font_has_is_a_question_mark(no_system_fonts):
    assert shown("a倉😀b") == "a??b"


def test_a_letter_comes_from_the_system_past_a_damaged_font(tmp_path, monkeypatch, no_system_fonts):
    (tmp_path / "damaged.ttf").write_text("not a font")
    files = [str(tmp_path / "damaged.ttf"), fonts.fallback("plain")]
    monkeypatch.setattr(fonts, "_system_files", lambda: files)
    monkeypatch.setattr(fonts, "_packaged", lambda *_: None)
    assert lettering.runs_of("a\u04fcb", "plain") == (
        (None, "a"),
        (files[1], "\u04fc"),
        (None, "b"),
    )


def test_european_text_never_searches_the_system(monkeypatch):
    monkeypatch.setattr(fonts, "_system_files", lambda: pytest.fail("searched"))
    assert ink("Level 1 " + EUROPEAN)


def test_a_heading_stays_in_one_font():
    assert lettering.runs_of("Café", "display") == ((fonts.primary("display"), "Café"),)
    title = "Żółć Řeč Ağaç"
    assert lettering.runs_of(title, "display") == ((fonts.fallback("display"), title),)


def test_accents_join_their_letters_and_controls_have_no_shape():
    assert shown("Z\u0307\x00a\u200b\tb\ufe0f") == "Ż a b"
    assert ink("") == ink("\u200b") == 0


@pytest.mark.parametrize("letter", ["W", "Ж", "倉"])
def test_a_long_line_is_cut_to_its_room(letter):
    assert 250 < draw(letter * 10_000, room=300).get_width() <= 302


def test_a_word_longer_than_a_line_is_wrapped_whole():
    lines = lettering.wrap("in " + "abcdefghij" * 9, "plain", 20, 200)
    assert "".join(lines) == "in" + "abcdefghij" * 9
    assert max(lettering.width_of(line, "plain", 20) for line in lines) <= 200
