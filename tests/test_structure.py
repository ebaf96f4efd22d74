"""The shape of the package: which way its imports point, and what is shipped."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest

from tests.real_window import ROOT

PATHS = sorted((ROOT / "warehouse").rglob("*.py"))
MODULES = {
    ".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): p for p in PATHS
}
FOLDERS = sorted(module for module, path in MODULES.items() if path.name == "__init__.py")
MAY_IMPORT = {
    "basics": set(),
    "core": {"basics"},
    "rules": {"basics", "core"},
    "breakout": set(),
    "profile": set(),
    "levels": {"rules"},
    "gameplay": {"rules", "levels"},
    "modes": {"rules", "levels", "gameplay", "profile"},
    "autopilot": {"rules", "levels", "gameplay"},
    "ui": {"rules", "levels", "gameplay", "modes", "autopilot", "breakout", "profile"},
}
RULES = {"basics", "core", "rules"}
UTILITIES = {"files", "time_slices"}
RULES_LIBRARIES = {
    "__future__", "collections", "contextlib", "copy", "dataclasses", "difflib", "enum",
    "functools", "gc", "heapq", "inspect", "io", "itertools", "math", "pathlib", "random",
    "traceback", "types", "typing", "warehouse", "warnings",
}  # fmt: skip


@cache
def imports(module):
    """Return what a module imports as it runs."""
    tree = ast.parse(MODULES[module].read_text("utf-8"))
    tree.body = [node for node in tree.body if not is_for_the_type_checker(node)]
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in MODULES else node.module for name in names}
    return found


def is_for_the_type_checker(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def room(module):
    return [*module.split("."), ""][1]


@pytest.mark.parametrize("name", MAY_IMPORT)
def test_imports_point_one_way(name):
    used = {other for module in MODULES if room(module) == name for other in imports(module)}
    libraries = {other.partition(".")[0] for other in used}
    assert {room(other) for other in used if other in MODULES} <= MAY_IMPORT[name] | {name} | (
        UTILITIES if name not in RULES else set()
    )
    assert ("pygame" in libraries) == (name == "ui")
    assert name not in RULES or libraries <= RULES_LIBRARIES


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_files_and_subfolders_of_a_folder_import_each_other_in_no_ring(folder):
    """Imports inside functions count too. Only those for the type checker do not."""

    def part(module):
        return module.removeprefix(f"{folder}.").partition(".")[0]

    inside = {module for module in MODULES if module.startswith(f"{folder}.")}
    graph = {part(module): set() for module in inside}
    for module in inside:
        graph[part(module)] |= set(map(part, imports(module) & inside)) - {part(module)}
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()


def test_simulate_does_not_import_pygame():
    program = "import sys, warehouse.cli as c; c.main(['simulate', 'classic']); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert {"pygame", "warehouse.cli"} & set(run.stdout.split()) == {"warehouse.cli"}
