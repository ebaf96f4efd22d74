"""Playing through a mode: the one owner of a game's history, undo, restart and saving."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from warehouse.gameplay.playthrough import Playthrough
from warehouse.gameplay.stars import stars
from warehouse.levels import write_level
from warehouse.levels.moves import Turn
from warehouse.modes.high_scores import Assisted, RunningScore, TableEntry, new_id
from warehouse.modes.mode import Mode
from warehouse.modes.progress import SKIPPED
from warehouse.modes.recorder import Recorder
from warehouse.modes.saved_game import SaveState
from warehouse.profile import Profile, Result, SavedGame, Score
from warehouse.rules import KeyboardPlayer, Player, State

RESTARTS_KEPT = 10
LOSSES_BEFORE_SKIPPING = 3
Try = tuple[Mode, RunningScore, TableEntry, Playthrough]


class Session:
    """Plays a mode, try after try and level after level, and has the profile keep what it earns.

    Undo goes back through the moves of a try, and then through the restart that began it.
    """

    mode: Mode
    game: Playthrough

    def __init__(
        self,
        profile: Profile,
        mode: Mode,
        score: RunningScore | None = None,
        *,
        record_to: Path | None = None,
        in_place_of: SavedGame | None = None,
        player: type[Player] = KeyboardPlayer,
    ) -> None:
        """The saved game `in_place_of` is replaced, but only once there is something to save."""
        self.profile: Profile = profile
        self.score: RunningScore = score or RunningScore()
        self.line: TableEntry = TableEntry(profile, mode.table)
        self.next_players = 0
        """How many play the next try or level, if somebody has joined or dropped out."""
        self._player = player
        self._stored = in_place_of  # The saved game as this session last saw it in the profile.
        self._has_saved = False
        self._begin_level(mode, self.score)
        self._recorder = Recorder(record_to, mode.path, profile.tell) if record_to else None

    @property
    def state(self) -> State:
        return self.game.stage.state

    @property
    def points(self) -> int:
        return self.score.banked + self.game.stage.score.total

    @property
    def high_score(self) -> Score | None:
        """The run's line for its table. An unfinished first level earns none."""
        if not self.mode.table or not (self.game.is_over or self.score.banked):
            return self.score.best
        is_team = self.score.is_team or len(self.game.stage.players) > 1
        detail = self.mode.caption + ", two players" * is_team
        return self.score.with_points(self.game.stage.score.total, detail)

    @property
    def ends_run(self) -> bool:
        """Whether the score stops here, so that whatever follows begins from nothing."""
        return not self.mode.keeps_score(self.game.stage)

    @property
    def is_stuck(self) -> bool:
        """Whether this level has been lost often enough to offer to skip it."""
        return self._losses >= LOSSES_BEFORE_SKIPPING and self.state is State.LOST

    # Going back.

    @property
    def can_undo(self) -> bool:
        """Whether undo is allowed. A run that has one chance cannot take back its loss."""
        is_final = self.state is State.LOST and not self.profile.settings.daily_take_back
        return not (is_final and self.mode.is_one_chance(self.profile, self.score))

    @property
    def is_after_restart(self) -> bool:
        """Whether the next undo would take back a restart."""
        return bool(self._earlier_tries) and not self.game.has_begun

    def undo(self, ticks: int = 1) -> bool:
        """Take back some ticks or, before the first, the restart. Say whether anything was."""
        if self.is_after_restart:
            self.line.save(self.high_score)
            later = self.score
            self.mode, self.score, self.line, self.game = self._earlier_tries.pop()
            if later.are_stars_assisted:
                self.score.assist(later.assisted)
            if later.id == self.score.id:
                self.score.best = later.best
        elif not (self.can_undo and self.game.undo(ticks)):
            return False
        self.is_finished, self.is_best = self.game.is_over, False
        return True

    def restart(self) -> None:
        """Begin another try at this level."""
        self.save()
        self.score.best = self.high_score  # The line keeps this, even if the try is rewound later.
        score, game = self._score_for_retry(), self.game
        if self.score.are_stars_assisted and game.level.turn_based and not game.is_over:
            score.assist()  # A hint is not forgotten by starting again.
        if game.has_begun:
            self._earlier_tries.append((self.mode, self.score, self.line, game))
        self._begin_try(self.mode, score)
        self.is_first_try = False

    def note_solution_seen(self) -> None:
        """Mark every later try at this level as assisted."""
        self.score.best = self.high_score
        self.score.assist(Assisted.LEVEL)

    # Going on.

    def replay(self, turns: Iterable[Turn], begun: Turn = (), is_own: bool = True) -> None:
        """Play moves that were made before. Unless they are the player's own, they are not kept."""
        for turn in turns:
            self.game.step(turn)
        for move in begun:
            self.game.play(move)
        self.is_first_try = not self.game.has_begun
        self._watched_ticks = 0 if is_own else len(self.game.turns)
        self.autosave()

    def finish(self) -> None:
        """Keep what a game that has just ended has earned."""
        self.is_finished = True
        self.mode.keep_result(self.profile, self.game.stage, self.score)
        if self.state is State.WON:
            self.keep_win()
        else:
            self._losses += 1
        self.save()  # Last, so that a crash before here leaves a game to continue.

    def keep_win(self) -> None:
        """Offer the game, which is won, as the best of its level."""
        if result_id := self.mode.result_id:
            game, points = self.game, self.game.stage.score.total
            earned, replay = sum(stars(game.level, game.stage)), write_level(game.recording())
            win = Result(earned, points, game.stage.tick, self.score.are_stars_assisted, replay)
            self.is_best = self.profile.record_result(result_id, win) and points > 0

    def advance(self) -> None:
        """Move on to what follows the finished level."""
        self.move_to(self.mode.after(self.game.stage), self._score_for_next_level())

    def skip(self) -> None:
        """Move on from a lost level, and have the profile remember that."""
        self.profile.record_result(self.mode.result_id, SKIPPED)
        self.advance()

    def end_bonus_round(self, prizes: int) -> None:
        if prizes and self.profile.settings.cheats:
            self.score.assist(Assisted.SCORE)
        self._begin_level(self.mode.after_bonus(prizes), self.score)

    def move_to(self, mode: Mode, score: RunningScore | None = None) -> None:
        """Leave this level behind for another place, with a score or else as a new run."""
        self.save()
        self._recorder = None  # It holds this level's game, which the next must not replace.
        self._begin_level(mode, score or RunningScore())

    def _begin_level(self, mode: Mode, score: RunningScore) -> None:
        self._begin_try(mode, score)
        self._earlier_tries: deque[Try] = deque(maxlen=RESTARTS_KEPT)
        self.is_first_try = True
        """Whether the player has only just come to this level."""
        self.is_idea_given = False
        """Whether this level's first hint has been shown. A restart does not take it away."""
        self._losses = 0

    def _begin_try(self, mode: Mode, score: RunningScore) -> None:
        if self.next_players:
            change: dict[str, Any] = {"players": self.next_players}
            mode, self.next_players = replace(mode, **change), 0
        self.game = Playthrough(mode.load_level(), self._player)
        self.mode = mode
        if score.id != self.score.id:
            self.line = TableEntry(self.profile, mode.table)
        self.score = score
        self.is_finished = False
        """Whether the game has ended, and what it earned has been kept."""
        self.is_best = False
        """Whether it is the best win of its level so far, and has points to show for it."""
        self._watched_ticks = 0

    def _score_carried_over(self) -> RunningScore:
        if self.ends_run:
            return RunningScore()
        assisted = min(self.score.assisted, Assisted.SCORE)
        return replace(self.score, best=self.high_score, assisted=assisted)

    def _score_for_retry(self) -> RunningScore:
        score = self._score_carried_over()
        if not score.banked:
            score.assisted = Assisted.NO
        if self.mode.retry_is_assisted:
            score.assist(Assisted.SCORE)
        if self.score.assisted is Assisted.LEVEL:
            score.assist(Assisted.LEVEL)
        return score

    def _score_for_next_level(self) -> RunningScore:
        score = self._score_carried_over()
        if self.state is State.WON and not self.ends_run:
            score.banked = self.points
            score.is_team |= len(self.game.stage.players) > 1
        return score

    # Saving.

    @property
    def is_kept(self) -> bool:
        """Whether leaving now would leave a game to continue."""
        return self._save_state() is not None

    def save(self) -> None:
        """Keep everything as it stands. Saving again does no harm."""
        self._save_line_and_game()
        if self._recorder:
            self._recorder.write(self.game)
        if self._has_been_played and self._player is KeyboardPlayer:
            self.profile.last_game = write_level(self.game.recording())

    def autosave(self) -> None:
        """Keep what a sudden end would lose, quickly enough for the midst of play."""
        self._save_line_and_game()
        if self._recorder:
            self._recorder.autosave(self.game)

    @property
    def _has_been_played(self) -> bool:
        """Whether the player has made a move of their own, beyond any that were only watched."""
        return self.game.has_begun and not 0 < self._watched_ticks == len(self.game.turns)

    def _save_state(self) -> SaveState | None:
        """Return where a player who left now would come back to, if that is not a fresh start."""
        mode, game = self.mode, self.game
        if not mode.slot or (self.state is State.WON and not mode.next_label(game.stage)):
            return None
        if self.state is State.WON:
            place = SaveState(mode.after(game.stage), self._score_for_next_level())
        elif self.state is State.LOST:
            place = SaveState(mode, self._score_for_retry())
        elif self._has_been_played:
            return SaveState(mode, self.score, tuple(game.turns), tuple(game.begun))
        else:
            place = SaveState(mode, self.score)
        return place if place.score.banked else None

    def _save_line_and_game(self) -> None:
        """Write only what has changed, and never over what another copy of the game has saved."""
        self.line.save(self.high_score)
        stored, place = self._stored, self._save_state()
        if not place:
            if stored and self._has_saved:
                self.profile.discard_game(stored)
                self._stored = None
            return
        mode, points = place.mode, self.points if place.turns else place.score.banked
        detail = mode.caption_in(self.profile, place.score) + f", {points:,} points" * bool(points)
        detail += ", two players" * (self.game.level.players > 1)
        state = place.write(self.game.fingerprint)
        saved = SavedGame(stored.id if stored else new_id(), mode.slot, mode.title, detail, state)
        if saved != stored or not self._has_saved:
            if not self.profile.save_game(saved, replacing=stored):
                self.profile.save_game(saved := replace(saved, id=new_id()))
                self.profile.tell("Another window has played this game on, so both are kept.")
            self._stored, self._has_saved = saved, True
