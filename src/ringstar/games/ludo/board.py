"""The board. Each colour numbers its own way round, from its start area (0) to the goal (57)."""

from ringstar.core.seats import Colour

START_AREA = 0
START_GLOBE = 1
LAST_STAR = 51
GOAL = 57
TRACK = range(START_GLOBE, LAST_STAR + 1)
GOAL_PATH = range(LAST_STAR + 1, GOAL)
GLOBES = (1, 9, 14, 22, 27, 35, 40, 48)
STARS = (5, 12, 18, 25, 31, 38, 44, 51)

TRACK_CELLS = 52
CELLS_PER_SEAT = 13
SIDE = 15
"""The cross fits a grid of this many columns and rows."""

GridPlace = tuple[int, int]
"""Column and row, from the top left."""

# Red starts bottom left: up its arm, out along the next, and round that arm's end.
_RED_QUARTER = (
    *((6, row) for row in range(13, 8, -1)),
    *((column, 8) for column in range(5, -1, -1)),
    (0, 7),
    (0, 6),
)


def cell(colour: Colour, square: int) -> int | None:
    """The track cell, the same for all colours, under a square; None off the track."""
    if square not in TRACK:
        return None
    return (CELLS_PER_SEAT * colour.seat + square - 1) % TRACK_CELLS


def square_on(colour: Colour, track_cell: int) -> int | None:
    """What `colour` calls a track cell; None for the one cell that it never visits."""
    square = (track_cell - CELLS_PER_SEAT * colour.seat) % TRACK_CELLS + 1
    return square if square in TRACK else None


def next_of(marked: tuple[int, ...], square: int) -> int | None:
    """The first of the globes or stars ahead of `square`."""
    return next((ahead for ahead in marked if ahead > square), None)


def partner(colour: Colour) -> Colour:
    return list(Colour)[(colour.seat + 2) % len(Colour)]


def grid_place(colour: Colour, square: int) -> GridPlace:
    """Where a square from 1 to 57 lies. Each colour reaches the goal on its own side of it."""
    track_cell = cell(colour, square)
    if track_cell is None:
        return turned((7, 13 - (square - GOAL_PATH.start)), colour.seat)
    quarters, along = divmod(track_cell, CELLS_PER_SEAT)
    return turned(_RED_QUARTER[along], quarters)


def turned(place: GridPlace, quarters: int) -> GridPlace:
    """A place after so many clockwise quarter turns of the board."""
    column, row = place
    for _ in range(quarters):
        column, row = SIDE - 1 - row, column
    return column, row
