"""Playing a run, try after try and level after level."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import Level, write_level
from warehouse.levels.moves import Turn
from warehouse.modes.attempt import Attempt
from warehouse.modes.bookmark import Bookmark, GameKeeper
from warehouse.modes.high_scores import TableEntry
from warehouse.modes.progress import SKIPPED
from warehouse.modes.recorder import Recorder
from warehouse.modes.run import Run
from warehouse.profile import Profile, SavedGame
from warehouse.rules import State
from warehouse.time_slices import Steps

RESTARTS_KEPT = 10
LOSSES_BEFORE_SKIPPING = 3


class Session:
    """Plays a run, and keeps what it earns: its place, its score, its best wins and its recording.

    Once it has a place to keep, that replaces the saved game `in_place_of`.
    """

    def __init__(
        self,
        profile: Profile,
        run: Run,
        opening: Iterable[Turn] = (),
        record_to: Path | None = None,
        in_place_of: SavedGame | None = None,
    ) -> None:
        self.attempt: Attempt = Attempt(run, TableEntry(profile, run.mode.table))
        for _ in self.attempt.open_with(opening):
            pass
        self.is_first_try = not self.game.has_begun
        """Whether the player has only just come to this level."""
        self.is_idea_given = False
        """Whether this level's first hint has been shown. A restart does not take it away."""
        self.next_players = 0
        """How many play the next try or level, if somebody has joined or dropped out."""
        self._losses = 0
        self._keeper = GameKeeper(profile, in_place_of)
        self._keeper.describe(run.mode, self.game.level)
        self._profile = profile
        self._restarted: deque[Attempt] = deque(maxlen=RESTARTS_KEPT)
        self._last_game = ""
        self._recorder: Recorder | None = None
        if record_to:
            self._recorder = Recorder(record_to, run.mode.level_file, profile.tell)
            self.game.recording()  # A level's first is slow, so it must not come in mid-play.

    @property
    def run(self) -> Run:
        return self.attempt.run

    @property
    def game(self) -> Playthrough:
        return self.attempt.game

    @property
    def is_kept(self) -> bool:
        """Whether leaving now would leave a game to continue."""
        return self.attempt.run_to_continue is not None

    @property
    def solution(self) -> Level | None:
        """A win to offer, once the level has been lost."""
        return self.run.mode.solution if self.game.stage.state is State.LOST else None

    @property
    def is_stuck(self) -> bool:
        """Whether this level has been lost often enough to offer to skip it."""
        return self._losses >= LOSSES_BEFORE_SKIPPING and self.game.stage.state is State.LOST

    def resume(self, bookmark: Bookmark) -> Steps:
        """Come back to where a saved game stopped, which makes it the latest."""
        yield from self.attempt.catch_up(bookmark.turns(), bookmark.begun)
        self.is_first_try = not self.game.has_begun
        self.autosave()

    def finish(self) -> None:
        """Keep what a game that has just ended has earned."""
        self.attempt.is_finished = True
        self.run.mode.keep_result(self._profile, self.game.stage, self.attempt.high_score)
        if self.game.stage.state is State.WON:
            self.keep_win()
        else:
            self._losses += 1
        self.save()  # Last, for until then a kill still leaves the game to continue.

    def keep_win(self) -> None:
        """Offer the game, which is won, as the best of its level."""
        if result_id := self.run.mode.result_id:
            result = self.attempt.result()
            is_kept = self._profile.record_result(result_id, result)
            self.attempt.is_best = is_kept and result.points > 0

    def save(self) -> None:
        """Keep everything as it stands. Saving again does no harm."""
        self._keep_place_and_score()
        if self._recorder:
            self._recorder.write(self.game)
        if self.attempt.has_been_played:
            replay = write_level(self.game.recording())
            if replay != self._last_game:
                self._profile.last_game = self._last_game = replay

    def autosave(self) -> None:
        """Keep what a sudden end would lose, quickly enough for the midst of play."""
        self._profile.autosave(self._keep_place_and_score)
        if self._recorder:
            self._recorder.write_in_background(self.game)

    def advance(self) -> None:
        """Move on to what follows the finished level."""
        self.move_to(self.run.advanced(self.game.stage))

    def move_to(self, run: Run) -> None:
        """Leave this level behind, for another place in the run."""
        self.save()
        self._recorder = None  # It holds this level's game, which the next must not replace.
        self._restarted.clear()
        self.is_first_try, self.is_idea_given, self._losses = True, False, 0
        self._begin(run)

    def skip(self) -> None:
        """Move on from a lost level, and have the profile remember that."""
        self._profile.record_result(self.run.mode.result_id, SKIPPED)
        self.advance()

    def note_solution_seen(self) -> None:
        self.run.score.knows_solution = True

    def end_bonus_round(self, prizes: int) -> None:
        self._begin(self.run.after_bonus(prizes, with_cheats=self._profile.settings.cheats))

    def restart(self) -> None:
        """Begin another try, and keep this one in case the restart is taken back."""
        self.save()
        run, game = self.run, self.game
        run.score.best = self.attempt.high_score  # It stands, even if this try is rewound later.
        if game.has_begun:
            self._restarted.append(self.attempt)
        self.is_first_try = False
        self._begin(run.retried(game.stage))
        if run.score.is_try_assisted and game.level.turn_based and not game.is_over:
            self.run.score.assist()  # A hint is not forgotten by starting again.

    @property
    def can_undo_restart(self) -> bool:
        return bool(self._restarted) and not self.game.has_begun

    def undo_restart(self) -> None:
        """Go back to the try before this one."""
        self.attempt.entry.save(self.attempt.high_score)
        later = self.run.score
        self.attempt = self._restarted.pop()
        self.run.score.remember(later)

    def _keep_place_and_score(self) -> None:
        self.attempt.entry.save(self.attempt.high_score)
        self._keeper.save(self.attempt)

    def _begin(self, run: Run) -> None:
        if self.next_players:
            run, self.next_players = run.with_players(self.next_players), 0
        is_same_score = run.score.id == self.run.score.id
        entry = self.attempt.entry if is_same_score else TableEntry(self._profile, run.mode.table)
        self.attempt = Attempt(run, entry)
        self._keeper.describe(run.mode, self.game.level)
