"""Renders SVG at an exact size in pixels, alike on every build of pygame.

Some builds ignore `viewBox`. So none is passed on: the root gets its size in pixels, and its
content goes into a group that scales and shifts it as the `viewBox` would have.
"""

import re
from functools import cache
from io import BytesIO
from math import hypot, inf, sqrt
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

import pygame
from pygame import Surface
from pygame.colordict import THECOLORS

Size = tuple[int, int]
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_PERCENTAGE = re.compile(rf"\s*({_NUMBER})%\s*")
_ACROSS = ("x", "x1", "x2", "cx", "fx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "fy", "ry", "height")
_COLOUR_NAME = re.compile(r'((?:fill|stroke|stop-color)(?:="|:\s*))(?!green\b|gr[ae]y\b)(\w+)')
"""pygame's SVG knows only ten colours by name, and draws the rest grey."""
_INHERITED = ("fill", "stroke", "opacity", "style", "class", "color")


class ViewBox(NamedTuple):
    """The part of a drawing that is shown, in the drawing's own units."""

    left: float
    top: float
    width: float
    height: float

    def whole_of(self, attribute: str) -> float | None:
        """Return what 100% means for an attribute, if it is a length."""
        if attribute in ("r", "stroke-width"):
            return hypot(self.width, self.height) / sqrt(2)
        if attribute in _ACROSS:
            return self.width
        return self.height if attribute in _DOWN else None

    def widened_to(self, size: Size) -> "ViewBox":
        """Return the smallest box about the same middle that has the shape of `size`."""
        scale = max(self.width / size[0], self.height / size[1])
        width, height = size[0] * scale, size[1] * scale
        left, top = self.left - (width - self.width) / 2, self.top - (height - self.height) / 2
        return ViewBox(left, top, width, height)


def render(elements: str, view: ViewBox, size: Size) -> Surface:
    """Render SVG elements, so that `view` fills the picture."""
    scale = f"scale({size[0] / view.width:.9f} {size[1] / view.height:.9f})"
    shift = f"translate({-view.left:.6f} {-view.top:.6f})"
    group = f'<g transform="{scale} {shift}">{elements}</g>'
    return _load(f'<svg width="{size[0]}" height="{size[1]}">{group}</svg>')


def render_file(content: bytes, size: Size, stretch: bool) -> Surface:
    """Render a whole SVG file, or raise ValueError to say what is wrong with it."""
    elements, view = _read(content)
    if view is None:  # It gives no size, so pygame measures what it draws.
        return pygame.transform.smoothscale(_load(f"<svg>{elements}</svg>"), size)
    return render(elements, view if stretch else view.widened_to(size), size)


@cache
def _read(content: bytes) -> tuple[str, ViewBox | None]:
    """Return a file's elements, in a form that pygame can draw, and the part of them to show."""
    root = _parse(content)
    if view := _view_of(root):
        for element in root.iter():
            _resolve_percentages(element, view)
    return _content_of(root), view


def _parse(content: bytes) -> Element:
    """Read XML with no regard to namespaces, for pygame knows `xlink:href` only by that name."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = lambda tag, values: builder.start(tag.removeprefix("svg:"), values)
    parser.EndElementHandler = lambda tag: builder.end(tag.removeprefix("svg:"))
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(content.lstrip(b" \t\r\n"), True)
    except (expat.ExpatError, LookupError) as error:
        raise ValueError(f"it is not valid XML ({error})") from error
    root = builder.close()
    if root.tag != "svg":
        raise ValueError("it has no <svg> element at the top")
    return root


def _view_of(root: Element) -> ViewBox | None:
    """Return the `viewBox`, or else the width and height, whichever makes sense first."""
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    whole = [0, 0, _pixels(root.get("width", "")), _pixels(root.get("height", ""))]
    views = [ViewBox(*each) for each in (box, whole) if len(each) == len(ViewBox._fields)]
    return next((view for view in views if 0 < view.width < inf and 0 < view.height < inf), None)


def _pixels(length: str) -> float:
    """Read a length such as 12mm. One that depends on its surroundings, as 50% does, is 0."""
    match = re.fullmatch(rf"\s*({_NUMBER})\s*(\w*)\s*", length)
    return float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0


def _resolve_percentages(element: Element, view: ViewBox) -> None:
    """Turn lengths that are shares of the view into numbers, since pygame is not told the view."""
    if element.tag.endswith("Gradient") and element.get("gradientUnits") != "userSpaceOnUse":
        return  # These are shares of the shape that is filled.
    for name, value in element.items():
        share = _PERCENTAGE.fullmatch(value)
        if share and (whole := view.whole_of(name)):
            element.set(name, f"{float(share[1]) / 100 * whole:.6f}")


def _content_of(root: Element) -> str:
    """Write out what the root holds, in a group that keeps the root's colours and styles."""
    inherited = {name: value for name, value in root.items() if name.startswith(_INHERITED)}
    group = Element("g", inherited)
    group.extend(root)
    return _COLOUR_NAME.sub(_in_hex, tostring(group, encoding="unicode"))


def _in_hex(named: re.Match[str]) -> str:
    colour = THECOLORS.get(named[2].lower())
    return named[1] + "#{:02x}{:02x}{:02x}".format(*colour) if colour else named[0]


def _load(svg: str) -> Surface:
    try:
        picture = pygame.image.load(BytesIO(svg.encode()), "icon.svg")
    except pygame.error as error:
        raise ValueError(f"pygame cannot draw it ({error})") from error
    if not picture.get_rect():
        raise ValueError("it draws nothing")
    return picture.convert_alpha()
