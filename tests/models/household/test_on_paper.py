"""Whatever a family does, in any order, the tally is the one that it would have kept on paper.

The paper knows nothing of files or ids. A line is written on it when a game first ends, and is
struck out only by taking back the win, or by deleting it.
"""

import os
import random
import time
from collections import Counter
from dataclasses import dataclass, replace

import pytest

from ringstar.core.seats import Colour, Level, Player
from tests.household_games import RED_WINS, RED_WINS_LATE, files_with, last_lap, saturn, seats

RED, GREEN = SEATS = Colour.RED, Colour.GREEN
NAMES = ["Idaa", "Ida", "Bodil", "Liva", "Åsmund", "Tomas"]
BEGUN = ["throw 4", "move 56"]
ENDINGS = {GREEN: RED_WINS, RED: RED_WINS_LATE}
FIRST_BALL = ["place small small 0"]


@dataclass(eq=False)
class Who:
    name: str
    joined: "Who | None" = None

    @property
    def now(self):
        return self.joined.now if self.joined else self


@dataclass(eq=False)
class Board:
    """One that a game stands on. `sits` has, for each colour, a score column and who has it."""

    game: object
    sits: dict
    match: bool = False
    practice: bool = False
    first: "Board | None" = None
    """The game before this one in its match."""
    over: bool = False
    points: dict | None = None
    next: dict | None = None


@dataclass
class Line:
    board: Board
    sat: dict
    """Who had each column."""
    when: float

    @property
    def winners(self):
        boards = list(filter(None, (self.board, self.board.first)))
        totals = {column: sum(each.points[column] for each in boards) for column in self.sat}
        return [self.sat[column] for column in totals if totals[column] == max(totals.values())]


def people(whos):
    return {who.now for who in whos if who}


class Family:
    def __init__(self, start, folder, draw):
        self.start, self.folder, self.draw = start, folder, draw
        self.windows, self.clock = [start(), start()], 1.8e9
        self.people, self.boards, self.saved = {}, {}, []
        self.sheet, self.struck_out = {}, set()

    def on_paper(self):
        """Each game's date, with the names of those who played, and of those who won."""

        def names(whos):
            return tuple(sorted(who.name for who in people(whos) if who.name))

        lines = self.sheet.values()
        return Counter((each.when, names(each.sat.values()), names(each.winners)) for each in lines)

    def in_the_app(self, home):
        def names(ids):
            return tuple(sorted(person.name for person in home.known if person.id in ids))

        home.reload()
        return Counter((g.played_at, names(g.people), names(g.won_by)) for g in home.games)

    def who(self, name):
        return self.people.setdefault(name, Who(name))

    def typed(self, name):
        return name.upper() if name in self.people and self.draw.random() < 0.3 else name

    def at_a_board(self, home, fits, act):
        if names := [name for name, board in self.boards.items() if fits(board)]:
            game = home.open(home.shelf.find(name := self.draw.choice(names)))
            act(game, self.boards[name])
            game.close()

    def put_down(self, game, board):
        """A file that holds just what a board does is played on that board."""
        board = self.boards.setdefault(game.document.name, board)
        assert game.names == [who.now.name if who else "" for _, who in board.sits.values()]
        return board

    def end(self, game, board):
        if board.match:
            game.finish(lambda _: self.draw.random() < 0.5)
            points = game.record.game.scores(game.record.history.state)
        else:
            game.play(ENDINGS[winner := self.draw.choice(SEATS)])
            points = {colour: int(colour is winner) for colour in SEATS}
        board.over = True
        board.points = {board.sits[colour][0]: points[colour] for colour in SEATS}
        counts = not board.practice and (board.first or not board.match)
        if counts and board.game not in {*self.sheet, *self.struck_out}:
            self.sheet[board.game] = Line(board, dict(board.sits.values()), self.clock)
        game.close()

    def rename(self, who, name):
        del self.people[who.name]
        if (other := self.people.setdefault(name, who)) is not who:
            who.joined = other
        who.name = name

    # The acts.

    def new_game(self, home, match=False):
        names = self.draw.sample(NAMES, 2)
        players = seats(red=self.typed(names[0]), green=self.typed(names[1]))
        if match:
            game = home.play(saturn(FIRST_BALL, players, match={"games": 2}))
        else:  # with few seeds, as from set-up files
            game = home.play(last_lap(BEGUN, self.draw.randrange(1, 4), players))
        sits = {colour: (colour, self.who(name)) for colour, name in zip(SEATS, names, strict=True)}
        self.put_down(game, Board(object(), sits, match))

    def new_match(self, home):
        self.new_game(home, match=True)

    def finish(self, home):
        self.at_a_board(home, lambda board: not board.over, self.end)

    def take_back(self, home):
        def act(game, board):
            game.undo(len(FIRST_BALL if board.match else BEGUN))
            board.over, board.next = False, None
            if board.game in self.sheet and self.sheet[board.game].board is board:
                del self.sheet[board.game]

        self.at_a_board(home, lambda board: board.over, act)

    def go_on_with_a_match(self, home):
        def act(game, board):
            second = Board(board.game, dict(board.next or board.sits), match=True, first=board)
            self.put_down(game.next().play(FIRST_BALL).close(), second)

        gone_on = {board.game for board in self.boards.values() if board.first}
        self.at_a_board(home, lambda b: b.over and b.match and b.game not in gone_on, act)

    def ask_for_a_rematch(self, home):
        def act(game, board):
            sits = (board.next or board.sits).values()
            assert game.next().close().names == [who.now.name if who else "" for _, who in sits]

        self.at_a_board(home, lambda board: board.over and not board.match, act)

    def play_on_from_a_review(self, home):
        def act(game, board):
            branch = Board(board.game, dict(board.sits), practice=board.practice or board.over)
            game = game.branch(len(BEGUN)).close()
            if game.path:  # which a computer's moves alone do not earn it
                self.put_down(game, branch)

        self.at_a_board(home, lambda board: not board.match, act)

    def save(self, home):
        def act(game, board):
            game.document.save_as(file := self.folder.parent / f"{len(self.saved)}.ringstar")
            self.saved.append((file, replace(board, sits=dict(board.sits))))

        self.at_a_board(home, lambda board: not board.over and not board.match, act)

    def finish_from_a_file(self, home):
        if self.saved:
            file, board = self.draw.choice(self.saved)
            game = home.open(file)
            self.end(game, self.put_down(game, replace(board, sits=dict(board.sits))))

    def play_a_file_from_its_start(self, home):
        if self.saved:
            file, board = self.draw.choice(self.saved)
            game = home.open(file).undo().play(BEGUN).close()
            board = self.put_down(game, replace(board, sits=dict(board.sits)))
            board.game, board.practice = object(), False

    def at_a_seat(self, home):
        def act(game, board):
            colour, name = self.draw.choice(SEATS), self.draw.choice(NAMES)
            sits = dict(board.next or board.sits)
            column, who = board.sits[colour]
            moved_to = next(c for c in sits if sits[c][0] is column)  # for the next game
            match self.draw.choice(["correct", "away", "someone", "computer", "change"]):
                case "correct" if who and who.now.name:
                    game.correct_name(colour, self.typed(name) if name != who.now.name else name)
                    self.rename(who.now, name)
                case "away" if sits[moved_to][1]:
                    game.set_away(colour, not game.seats[colour].away)
                case "someone":
                    game.hand_over(Player(colour, self.typed(name)))
                    sits[moved_to] = column, self.who(name)
                case "computer":
                    game.hand_over(Player(colour, computer=Level.EASY))
                    sits[moved_to] = column, None
                case "change":
                    game.change_seats(RED, GREEN)
                    sits = {RED: sits[GREEN], GREEN: sits[RED]}
            setattr(board, "next" if board.over else "sits", sits)

        self.at_a_board(home, lambda _: True, act)

    def delete(self, home):
        home.reload()
        if results := home.games:
            result = self.draw.choice(results)
            home.delete(result)
            self.struck_out.add(game := self.boards[result.autosave].game)
            del self.sheet[game]
            self.boards = {n: b for n, b in self.boards.items() if not (b.game is game and b.over)}

    def rename_or_join(self, home):
        home.reload()
        if self.people:
            old, new = self.draw.choice(sorted(self.people)), self.draw.choice(NAMES)
            home.rename(home.person(old), new)
            self.rename(self.people[old], new)

    def forget(self, home):
        home.reload()
        if self.people:
            self.people.pop(name := self.draw.choice(sorted(self.people))).name = ""
            home.forget(home.person(name))
            formerly = {n for other in home.known for n in other.formerly}  # another's earlier name
            assert name in formerly or files_with(self.folder, f'"{name}"') == []

    def copy_the_folder(self, _):
        for path in sorted(self.folder.rglob("*.*")):
            os.utime(path, (self.draw.uniform(1e9, 2e9),) * 2)
        self.windows = [self.start(), self.start()]

    def set_the_clock(self, _):
        self.clock += self.draw.uniform(-1e6, 1e6)

    def lose_a_file_and_restart(self, _):
        name = self.draw.choice(["settings.json", "results.json"])
        (self.folder / name).unlink(missing_ok=True)
        self.windows = [self.start(), self.start()]
        if name == "results.json":
            self.struck_out.clear()
            for window in self.windows:
                window.reload()

    ACTS = (
        *(new_game, new_match, finish, finish, finish, take_back, go_on_with_a_match) * 2,
        *(at_a_seat,) * 6,
        *(ask_for_a_rematch, play_on_from_a_review, play_on_from_a_review, delete),
        *(save, finish_from_a_file, play_a_file_from_its_start, rename_or_join, forget),
        *(copy_the_folder, set_the_clock, lose_a_file_and_restart),
    )


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 10))]
)
def test_the_tally_is_the_one_on_paper(start, own_folders, monkeypatch, seed):
    family = Family(start, own_folders, random.Random(seed))
    monkeypatch.setattr(time, "time", lambda: family.clock)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for step, act in enumerate([Family.new_game, *family.draw.choices(Family.ACTS, k=80)]):
        family.clock += 60
        act(family, family.draw.choice(family.windows))
        assert family.in_the_app(family.draw.choice(family.windows)) == family.on_paper(), (
            step,
            act,
        )
