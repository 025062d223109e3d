"""Takes a game's camera to where there is something to see, and back to where holes can be hit."""

import math
from collections.abc import Collection

from PySide6.QtCore import QObject, Slot

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import scale
from ringstar.models.playback import pace
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.settings import Seating
from ringstar.views.saturn.render.camera import HIGHEST_DEG, Camera
from ringstar.views.saturn.render.sightlines import clear_elevation
from ringstar.views.saturn.scene_view import SceneView


class Spectacle(QObject):
    """Shows the model's `Swinging` on a scene, and keeps its home view as low as hides no hole."""

    def __init__(self, model: SaturnModel, scene: SceneView) -> None:
        super().__init__(scene)
        self._model, self._scene = model, scene
        self._flat = False
        self._uncovered: tuple[Pose, Camera] | None = None
        model.swinging.watch_begun.connect(self._watch)
        model.swinging.looked.connect(scene.control.look)
        model.swinging.rolled.connect(scene.show_rolling)
        model.event_started.connect(self._on_event_started)
        model.table_changed.connect(self._follow_table)

    @Slot(Seating)
    def set_seating(self, seating: Seating) -> None:
        """Round a flat screen the view is from straight above, which favours no seat."""
        self._flat = seating is Seating.ROUND
        self._follow_table()

    @Slot(Pose, float)
    def _watch(self, goal: Pose, keenness: float) -> None:
        """From low down, the other rings would hide the small one."""
        ring = goal.nearest_ring
        x, y, _ = goal.normal(ring)
        side = scale((x, y, 0), goal.rig.rings[-1].outer_radius_mm / (math.hypot(x, y) or 1))
        self._scene.control.watch(side, keenness * (0.6 if ring is Size.SMALL else 1))

    @Slot(Event)
    def _on_event_started(self, event: Event) -> None:
        """While the view is still away, so that it comes home in one move."""
        if isinstance(event, events.Held):
            self._uncover(self._model.pose, self._model.table.state.load | {event.placement})

    @Slot()
    def _follow_table(self) -> None:
        model, state = self._model, self._model.table.state
        if not self._flat:
            self._scene.face(None)
        elif model.table.ready and state.turn:
            self._scene.face(Seating.ROUND.turns(state.turn))
        else:  # as they were, for whoever played last
            self._scene.face(self._scene.turns or 0)
        if not state.trying:
            self._uncover(
                Pose(model.game.rig) if model.game.levelling else model.rest_pose, state.load
            )

    def _uncover(self, pose: Pose, balls: Collection[Placement]) -> None:
        control = self._scene.control
        lowest = Camera(elevation_deg=HIGHEST_DEG) if self._flat else Camera()
        before, self._uncovered = self._uncovered, (pose, lowest)
        if before != self._uncovered:
            if pace.reduced and before and before[1] == lowest:
                lowest = control.home  # it moves only if it must
            elevation = clear_elevation(pose.above_table(), balls, lowest)
            control.tilt_home(elevation, glide=before is not None and self._scene.isVisible())
