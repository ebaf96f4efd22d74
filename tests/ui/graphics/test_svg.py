"""Icons come out the same however their size is written, and on every build of pygame."""

import pygame
import pytest

from warehouse.ui.graphics import art, svg

RED, BLUE, SIZE = (255, 0, 0, 255), (0, 0, 255, 255), 40
PROLOGUE = (
    '<?xml version="1.0" encoding="{}"?>\n<!-- é <svg viewBox="0 0 1 1"> -->\n'
    '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY side "10">]>\n'
)


def chequers(root, left=0, top=0, side=10):
    """A file whose top left quarter is red, and whose bottom right quarter is blue."""
    half = side / 2
    square = f'<rect x="{{}}" y="{{}}" width="{half}" height="{half}" fill="{{}}"/>'
    squares = square.format(left, top, "#f00") + square.format(left + half, top + half, "#00f")
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{squares}</svg>'


@pytest.fixture
def draw(user, tmp_path):
    def draw(content, *size):
        if content is not None:
            data = content.encode() if isinstance(content, str) else content
            (tmp_path / "own.svg").write_bytes(data)
        return art.icon(str(tmp_path / "own"), *(size or [SIZE]))

    return draw


def assert_chequered(picture):
    width, height = picture.get_size()
    for x in (0, width // 2 - 2):
        assert picture.get_at((x, 0)) == picture.get_at((x, height // 2 - 2)) == RED
        assert picture.get_at((width - 1 - x, height - 1)) == BLUE
        assert picture.get_at((x, height - 1)).a == picture.get_at((width - 1 - x, 0)).a == 0


FILES = {
    "small": chequers('viewBox="0 0 10 10"'),
    "large": chequers('width="24" height="24" viewBox="0 0 5120 5120"', side=5120),
    "centred": chequers('viewBox="-5 -5 10 10"', -5, -5),
    "shifted": chequers("viewBox = '100 -960 960 960'", 100, -960, 960),
    "commas": chequers('viewBox=" 0,0, 1e1,\n10.0 "'),
    "units beside a view": chequers('width="210mm" height="100%" viewBox="0 0 10 10"'),
    "no view": chequers('width="10" height="10px"'),
    "units and no view": chequers('width="1in" height="72pt"', side=96),
    "no size at all": chequers("", side=80),
    "an empty view": chequers('viewBox="0 0 0 0" width="10" height="10"'),
    "a root's stroke width": chequers('stroke-width="2" viewBox="0 0 10 10"'),
    "prologue": PROLOGUE.format("UTF-8") + chequers('viewBox="0 0 &side; &side;"'),
    "latin-1": (PROLOGUE.format("ISO-8859-1") + chequers('viewBox="0 0 10 10"')).encode("latin-1"),
    "utf-16": chequers('viewBox="0 0 10 10"').encode("utf-16"),
    "byte order mark": chequers('viewBox="0 0 10 10"').encode("utf-8-sig"),
    "percentages, and a root's colour": (
        '<svg viewBox="0 0 8 8" fill="#f00"><rect width="50%" height="50%"/>'
        '<rect x="50%" y="50%" width="50%" height="50%" fill="#00f"/></svg>'
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_an_icon_fills_its_picture(draw, name):
    picture = draw(FILES[name])
    assert picture.get_size() == (SIZE, SIZE)
    assert_chequered(picture)


def test_a_height_stretches_an_icon(draw):
    picture = draw(FILES["centred"], 90, 30)
    assert picture.get_size() == (90, 30)
    assert_chequered(picture)


def test_a_wide_icon_keeps_its_shape_in_a_square(draw):
    picture = draw('<svg viewBox="0 0 20 10"><rect width="20" height="10"/></svg>')
    assert picture.get_bounding_rect() == (0, SIZE / 4, SIZE, SIZE / 2)


@pytest.mark.parametrize("size", [7, 24, 100, 333])
def test_a_shape_fills_its_picture(user, size):
    assert art.disc("#f00", size).get_bounding_rect() == (0, 0, size, size)


@pytest.mark.parametrize(
    "content",
    [None, b"", b"\x89PNG\r\n", "<svg", "<html/>", "<svg/>", '<?xml version="1.0" encoding="x"?>'],
)
def test_a_broken_icon_is_named_once_and_has_a_stand_in(draw, caplog, content):
    assert draw(content).get_at((SIZE // 2, SIZE // 4)).a == 255
    draw(content, SIZE * 2)
    (message,) = caplog.messages
    assert "own.svg" in message


def test_every_built_in_icon_can_be_read(user, caplog):
    for path in art.ICONS.glob("*.svg"):
        assert pygame.mask.from_surface(art.icon(path.stem, 48), 0).count(), path.name
    assert not caplog.messages


@pytest.mark.parametrize("paint", ['fill="gold"', 'style="fill: Gold"'])
def test_a_colour_may_be_given_by_any_usual_name(user, paint):
    drawing = f'<svg viewBox="0 0 1 1"><rect width="1" height="1" {paint}/></svg>'
    assert svg.render_file(drawing.encode(), (4, 4), True).get_at((2, 2)) == (255, 215, 0, 255)
