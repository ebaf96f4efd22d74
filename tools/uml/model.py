"""The game's classes, as pyreverse finds them."""

import ast
import inspect
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from html import unescape
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from textwrap import dedent

ROOT = Path(__file__).parents[2]
PYREVERSE = [sys.executable, "-c", "import pylint; pylint.run_pyreverse()", "--filter-mode=ALL"]


@dataclass(eq=False)
class Class:
    """A class with its members. Its `path` is such as warehouse.core.wall.Wall."""

    path: str
    attributes: dict[str, str]
    methods: dict[str, str]
    parent_paths: list[str]

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]

    @property
    def parents(self) -> list["Class"]:
        return [classes()[path] for path in self.parent_paths]

    @cached_property
    def real(self) -> type:
        real: type = resolve_name(self.path)
        return real

    @property
    def package(self) -> str:
        """Its folder under warehouse/. The large ui/ counts as a package for each subfolder."""
        folders = Path(inspect.getfile(self.real)).parent.relative_to(ROOT).parts
        return "/".join(folders[: 3 if "ui" in folders else 2])

    @property
    def role(self) -> str:
        """The first sentence of its docstring."""
        return " ".join(re.split(r"[.:]\s|\.$", self.real.__doc__ or "")[0].split())

    @cached_property
    def declared(self) -> dict[str, str]:
        """The types that the source gives its attributes, for pyreverse can guess wrong."""
        [tree] = ast.parse(dedent(inspect.getsource(self.real))).body
        assert isinstance(tree, ast.ClassDef)
        given = {
            argument.arg: ast.unparse(argument.annotation)
            for method in tree.body
            if isinstance(method, ast.FunctionDef) and method.name == "__init__"
            for argument in method.args.args
            if argument.annotation
        }
        types: dict[str, str] = {}
        for target, value, annotation in _assignments(tree):
            made = re.match(r"[A-Z][a-z]\w+(?=\()", value)
            if kind := annotation or given.get(value) or (made and made[0]):
                types.setdefault(target, re.sub(r"^ClassVar\[(.*)\]$", r"\1", kind))
        return types

    def associations(self) -> Iterator[tuple[str, "Class", str]]:
        """Yield each attribute that holds another class, with that class and its multiplicity."""
        for attribute, kind in self.declared.items():
            if not re.search(r"\b(type|Callable)\[", kind):
                many = "*" if "[" in kind else "0..1" if "None" in kind else "1"
                for name in re.findall(r"[A-Z]\w+", kind):
                    yield from ((attribute, target, many) for target in self._meaning_of(name))

    def _meaning_of(self, name: str) -> list["Class"]:
        """Return the class that a name means in this one's file, if it is one of the game's."""
        namesakes = [each for each in classes().values() if each.name == name]
        if meant := getattr(inspect.getmodule(self.real), name, None):
            return [each for each in namesakes if each.real is meant]
        return namesakes if len(namesakes) == 1 else []  # It is imported only for type checkers.


@cache
def classes() -> dict[str, Class]:
    """Run pyreverse, and return every class of the game by its path."""
    with TemporaryDirectory() as folder:
        command = [*PYREVERSE, "--output-directory", folder, "warehouse"]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        dot = Path(folder, "classes.dot").read_text("utf-8")
    found = {}
    for path, label in sorted(re.findall(r'^"([\w.]+)" \[.*?label=<\{(.*)\}>, shape', dot, re.M)):
        text = unescape(re.sub(r"</?I>", "", label).replace('<br ALIGN="LEFT"/>', "\n"))
        _, attributes, methods = (part.replace(r"\|", "|") for part in re.split(r"(?<!\\)\|", text))
        found[path] = Class(
            path,
            dict(re.findall(r"^(\w+)(?: : )?(.*)", attributes, re.M)),
            dict(re.findall(r"^(\w+)(.*)", methods, re.M)),
            sorted(re.findall(rf'^"{re.escape(path)}" -> "(.*)" \[arrowhead="empty"', dot, re.M)),
        )
    return found


def named(name: str) -> Class:
    """Return the class of this name, and not any namesake in the Loading Dock."""
    [found] = (c for c in classes().values() if c.name == name and "breakout" not in c.path)
    return found


def _assignments(tree: ast.ClassDef) -> Iterator[tuple[str, str, str]]:
    """Yield each attribute that a class sets, with its value and any annotation."""
    for node in ast.walk(tree):
        if isinstance(node, ast.AnnAssign):
            found = [(node.target, node.value or node.target, ast.unparse(node.annotation))]
        elif isinstance(node, ast.Assign):
            targets, values = (getattr(s, "elts", [s]) for s in (node.targets[0], node.value))
            found = [(target, value, "") for target, value in zip(targets, values, strict=False)]
        else:
            continue
        for target, value, annotation in found:
            if (name := ast.unparse(target)).startswith("self.") or node in tree.body:
                yield name.removeprefix("self."), ast.unparse(value), annotation
