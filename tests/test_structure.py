"""The shape of the package: which way its imports point, and what is shipped."""

import ast
import subprocess
import sys
from configparser import ConfigParser
from graphlib import TopologicalSorter

import pytest

from tests.real_window import ROOT

PATHS = sorted((ROOT / "warehouse").rglob("*.py"))
MODULES = {
    ".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): p for p in PATHS
}
MAY_IMPORT = {
    "rules": set(),
    "breakout": set(),
    "profile": set(),
    "levels": {"rules", "time_slices"},
    "gameplay": {"rules", "levels"},
    "autopilot": {"rules", "levels", "gameplay", "time_slices"},
    "ui": {"rules", "levels", "gameplay", "modes", "autopilot", "breakout", "profile"},
}
RULES_LIBRARIES = {
    "__future__", "collections", "copy", "dataclasses", "enum", "functools", "itertools", "math",
    "random", "typing", "warehouse",
}  # fmt: skip


def imports(module, at_start=False):
    """Return what a module imports: anywhere, or only as it is loaded."""
    tree = ast.parse(MODULES[module].read_text("utf-8"))
    found = set()
    for node in tree.body if at_start else ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in MODULES else node.module for name in names}
    return found


def room(module):
    return [*module.split("."), ""][1]


@pytest.mark.parametrize("name", MAY_IMPORT)
def test_imports_point_one_way(name):
    used = {other for module in MODULES if room(module) == name for other in imports(module)}
    libraries = {other.partition(".")[0] for other in used}
    assert {room(other) for other in used if other in MODULES} <= MAY_IMPORT[name] | {name}
    assert ("pygame" in libraries) == (name == "ui")
    assert name != "rules" or libraries <= RULES_LIBRARIES


def test_there_are_no_import_cycles():
    graph = {module: imports(module, at_start=True) & MODULES.keys() for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_simulate_does_not_import_pygame():
    program = (
        "from warehouse.cli import main, sys; main(['simulate', 'classic']); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert {"pygame", "warehouse.cli"} & set(run.stdout.split()) == {"warehouse.cli"}


def test_every_package_is_shipped():
    config = ConfigParser()
    config.read(ROOT / "setup.cfg")
    packages = {module for module, path in MODULES.items() if path.name == "__init__.py"}
    assert set(config["options"]["packages"].split()) == packages | {"warehouse.icons"}
