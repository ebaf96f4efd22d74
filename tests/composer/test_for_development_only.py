"""The game runs without the composer and what it needs."""

import re

from tests.real_window import ROOT


def test_only_the_composer_imports_itself_numpy_or_soundfile():
    importing = re.compile(r"^ *(from|import) .*\b(numpy|soundfile|composer)\b", re.MULTILINE)
    package = ROOT / "warehouse"
    files = [file for file in package.rglob("*.py") if importing.search(file.read_text("utf-8"))]
    assert {file.relative_to(package).parts[0] for file in files} == {"composer"}
