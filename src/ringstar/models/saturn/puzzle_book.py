"""All the puzzles, and how far this household has got with them."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.history import History
from ringstar.core.record import replay
from ringstar.core.seats import Colour
from ringstar.games.saturn.puzzles.game import PuzzleGame
from ringstar.games.saturn.puzzles.puzzle import Chapter, Puzzle, Star, read_puzzles, shipped_folder
from ringstar.models.folders import data_folder
from ringstar.models.saturn.puzzle import PuzzleModel
from ringstar.models.store import Key, Store

FORMAT = "ringstar-puzzles"
PUZZLES: Key[list[object]] = Key("puzzles", [])
PUZZLE_PEOPLE = Key("people_taking_turns", 1, lambda count: max(1, min(len(Colour), count)))


@dataclass(frozen=True)
class Progress:
    """One puzzle's stars from all its tries, and the try that is under way."""

    id: str
    stars: frozenset[Star] = frozenset()
    actions: tuple[str, ...] = ()
    helped: bool = False


def _read_progress(fields: JsonObject) -> Progress:
    def listed(key: str) -> list[object]:
        return read.as_list(read.optional(fields, key, []), key)

    return Progress(
        read.fold(read.as_text(read.required(fields, "id"), "id")),
        frozenset(read.as_word(each, "stars", Star) for each in listed("stars")),
        tuple(read.as_text(each, "actions") for each in listed("actions")),
        read.as_flag(read.optional(fields, "helped", False), "helped"),
    )


def _with(entries: list[object], new: Progress) -> list[object]:
    """It goes last, and keeps the stars of the entry that it replaces."""
    stars, others = new.stars, []
    for entry in entries:
        with suppress(InputError):  # it has been told of, and stays as it is
            if (old := _read_progress(read.as_object(entry, PUZZLES.name))).id == new.id:
                stars |= old.stars
                continue
        others.append(entry)
    fields = {
        "id": new.id,
        "stars": [star for star in Star if star in stars],
        "actions": list(new.actions),
        "helped": new.helped,
    }
    return [*others, {key: value for key, value in fields.items() if value}]


def stars_store(app: QObject) -> Store:
    """One for the whole run, so that stars which cannot be written hold until they can."""
    if (store := app.findChild(Store, FORMAT)) is None:
        store = Store(FORMAT, data_folder() / "puzzles.json", app)
        store.setObjectName(FORMAT)
    return store


class PuzzleBook(QObject):
    """Opens a puzzle where it was left, and stores each step and star before it is shown."""

    changed = Signal()

    def __init__(
        self, store: Store, parent: QObject | None = None, folder: Path | None = None
    ) -> None:
        super().__init__(parent)
        self.store = store
        self.unreadable: list[InputError] = []
        """Of the puzzles themselves."""
        self.puzzles = read_puzzles(folder or shipped_folder(), self.unreadable.append)
        self._model: PuzzleModel | None = None
        self.store.changed.connect(self._read)
        self._read()

    @property
    def chapters(self) -> dict[Chapter, list[Puzzle]]:
        chapters: dict[Chapter, list[Puzzle]] = {}
        for puzzle in self.puzzles:
            chapters.setdefault(puzzle.chapter, []).append(puzzle)
        return chapters

    @property
    def star_count(self) -> int:
        return sum(len(self.progress(puzzle).stars) for puzzle in self.puzzles)

    @property
    def offered(self) -> Puzzle | None:
        """The last one played if it is half done, or else the first with the fewest stars."""
        played = filter(None, map(self.find, reversed(self._progress)))
        if (last := next(played, None)) and self.progress(last).actions:
            return last
        return min(self.puzzles, key=lambda each: len(self.progress(each).stars), default=None)

    def find(self, key: str) -> Puzzle | None:
        return next((puzzle for puzzle in self.puzzles if puzzle.id == key), None)

    def number(self, puzzle: Puzzle) -> int:
        return self.puzzles.index(puzzle) + 1

    def after(self, puzzle: Puzzle) -> Puzzle | None:
        return next(iter(self.puzzles[self.number(puzzle) :]), None)

    def progress(self, puzzle: Puzzle) -> Progress:
        return self._progress.get(puzzle.id, Progress(puzzle.id))

    @Slot(int)
    def set_people(self, count: int) -> None:
        self.store.set(PUZZLE_PEOPLE, count)

    @Slot()
    def clear(self) -> None:
        """Every star, and every try that is under way."""
        self.store.update(PUZZLES, lambda entries: [])

    def catch_up(self) -> None:
        """With what another copy of the app has stored."""
        self.store.latest(PUZZLES)
        self._read()

    def open(self, puzzle: Puzzle) -> PuzzleModel:
        """The caller owns the model, and closes it before it opens another."""
        game, stored = PuzzleGame.of(puzzle, self.people), self.progress(puzzle)
        history = History(game)
        try:
            for step in replay(game, stored.actions):
                history = history.after(step.action)
        except InputError as error:
            self.store.tell(error)  # and the try goes on from the step before
        self._model = model = PuzzleModel(history, helped=stored.helped)
        model.record_changed.connect(self._keep)
        return model

    @Slot()
    def _read(self) -> None:
        self.people = self.store.get(PUZZLE_PEOPLE)
        self._progress = {each.id: each for each in self.store.entries(PUZZLES, _read_progress)}
        self.changed.emit()

    @Slot()
    def _keep(self) -> None:
        model = self._model
        assert model
        if model.stars:
            new = Progress(model.puzzle.id, model.stars)
        else:
            actions = tuple(str(step.action) for step in model.record.history.in_force)
            new = Progress(model.puzzle.id, actions=actions, helped=model.helped)
        self.store.update(PUZZLES, lambda entries: _with(entries, new))
