"""Choosing the seed of an Endless run."""

from datetime import date
from functools import partial

from warehouse.levels.format.headers import READERS
from warehouse.levels.generate.endless import daily_seed
from warehouse.modes import run_of
from warehouse.modes.generated import fresh_seed
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.dialog import Dialog, Option, Prompt

LONGEST_SEED = 20


def ask_for_seed(app: App) -> None:
    def play(seed: int) -> None:
        start(app, run_of("endless/1", app.players, seed))

    daily = daily_seed(date.today())
    prompt = Prompt(app, "Seed", "A whole number.", "", READERS["seed"], play, LONGEST_SEED)
    options: list[Option] = [
        (f"Daily run: {daily}", partial(play, daily)),
        ("Random run", lambda: play(fresh_seed())),
        ("Type a seed", partial(app.push, prompt)),
        ("Back", None),
    ]
    app.push(Dialog(app, "Endless", "The same seed deals everybody the same stages.", options))
