"""Runs commands in a folder of small level files."""

import pytest

from warehouse.cli import main

FILES = {
    "corner.txt": "title: Corner him\ndelay: 99\nmoves: W .*9\n\nM.$@\n$$..\n",
    "bad.txt": "lives: 1\n\n@.?\n",
    "empty.txt": "@$.\n",
    "hopeless.txt": "@..\n..M\n",
}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Returns a command's exit code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return lambda *arguments: (main(arguments), *capsys.readouterr())
