"""The `priority` player, a fixed yardstick. It is the `medium` level."""

from ringstar.games.ludo import board
from ringstar.games.ludo.moves import Route


def priority(route: Route) -> tuple[int, ...]:
    """The move with the highest is played."""
    end = route.end
    return (
        not route.sent_back,
        bool(route.captures),
        end == board.GOAL,
        route.origin == board.START_AREA,
        route.origin not in board.GOAL_PATH,
        end in board.GLOBES or end in board.GOAL_PATH,
        route.origin,
    )
