"""Saturn, as the window sees it."""

from collections.abc import Callable

from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common.game_views import GameViews
from ringstar.views.common.page.game_page import GamePage
from ringstar.views.saturn import picture, rules
from ringstar.views.saturn.cues import SaturnCues
from ringstar.views.saturn.options import SaturnOptions
from ringstar.views.saturn.review import SaturnReviewer


def _page_class() -> Callable[[SaturnModel], GamePage]:
    # The gauge loads pyqtgraph, which the options, the rules and an export can do without.
    from ringstar.views.saturn.page import SaturnPage

    return SaturnPage


VIEWS = GameViews(
    model=SaturnModel,
    page=lambda model, settings: _page_class()(model),
    options=lambda settings: SaturnOptions(),
    rules=rules.sections,
    draw=picture.draw,
    reviewer=SaturnReviewer,
    cues=SaturnCues,
    preload=_page_class,
)
