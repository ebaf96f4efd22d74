"""The daily run, and the days on which it was played."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from itertools import count
from typing import Self

from warehouse.levels.generate.overtime.twists import TWISTS, Twist
from warehouse.modes.high_scores import RunningScore
from warehouse.modes.overtime.mode import OvertimeMode, Report
from warehouse.profile import Profile
from warehouse.rules import GameStage


@dataclass(frozen=True)
class DailyMode(OvertimeMode):
    """Overtime with a twist. Its seed is its date, so it belongs to the day on which it began."""

    @classmethod
    def of(cls, day: date, players: int) -> Self:
        return cls(players, int(day.isoformat().replace("-", ""))).anew()

    @property
    def day(self) -> date:
        return date.fromisoformat(f"{self.seed:08}")

    @property
    def twist(self) -> Twist:
        return TWISTS[self.day.toordinal() % len(TWISTS)]

    @property
    def name(self) -> str:
        return self.twist.name

    @property
    def title(self) -> str:
        return f"Daily run {self.day}"

    @property
    def table(self) -> str:
        return "daily"

    @property
    def slot(self) -> str:
        return f"daily/{self.day}"

    def keep_result(self, profile: Profile, stage: GameStage, score: RunningScore) -> None:
        super().keep_result(profile, stage, score)
        Diary(profile).note(self.day, self.report(stage, score))

    def is_one_chance(self, profile: Profile, score: RunningScore) -> bool:
        report = Diary(profile).reports.get(self.day)
        return not report or report.run_id == score.id

    def caption_in(self, profile: Profile, score: RunningScore) -> str:
        return self.caption if self.is_one_chance(profile, score) else f"Practice: {self.caption}"


class Diary:
    """Each day's first run to finish a stage. Later runs on that day are practice.

    The streak is counted afresh from the dates, so a wrong clock can hide it but not erase it.
    """

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.reports: dict[date, Report] = {}
        for day, text in profile.dailies().items():
            with suppress(ValueError, TypeError, LookupError, RecursionError):
                report = Report(**json.loads(text))
                report.text()  # One that cannot be shown is passed over here, not on a screen.
                self.reports[date.fromisoformat(day)] = report

    def note(self, day: date, report: Report) -> None:
        """Keep the report, unless the day is another run's, or this run is lost or further on."""
        kept = self.reports.get(day)
        is_same_run = kept and kept.run_id == report.run_id
        if not kept or (is_same_run and not kept.is_final and kept.depth <= report.depth):
            self._profile.keep_daily(day.isoformat(), json.dumps(asdict(report)))

    def streak(self, today: date) -> int:
        """Count the days in a row up to today, or up to yesterday while today is still to play."""
        last = today if today in self.reports else today - timedelta(1)
        return next(days for days in count() if last - timedelta(days) not in self.reports)

    def streak_words(self, today: date) -> str:
        return f"{days}-day streak" if (days := self.streak(today)) else "No streak yet"

    def text(self, day: date) -> str:
        return self.reports[day].text(self.streak_words(day))
