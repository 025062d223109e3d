"""Saturn, as the window sees it."""

from ringstar.models.saturn import SaturnModel
from ringstar.models.settings import Settings
from ringstar.views.kit import GameKit
from ringstar.views.page.game_page import GamePage
from ringstar.views.saturn import picture, rules
from ringstar.views.saturn.cues import SaturnCues
from ringstar.views.saturn.options import SaturnOptions
from ringstar.views.saturn.review import SaturnReviewer


def _page(model: SaturnModel, settings: Settings) -> GamePage:
    # The gauge loads pyqtgraph, which the options, the rules and an export can do without.
    from ringstar.views.saturn.page import SaturnPage

    return SaturnPage(model)


KIT = GameKit(
    SaturnModel, _page, SaturnOptions, rules.sections, picture.draw, SaturnReviewer, SaturnCues
)
