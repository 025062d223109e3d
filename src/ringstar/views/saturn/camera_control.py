"""The ways to move a scene's camera, and the way home."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEasingCurve, QObject, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence

from ringstar.games.saturn.vectors import Vector
from ringstar.models.playback import Playback, lasting
from ringstar.views.common.icons import icon
from ringstar.views.saturn.render.camera import HIGHEST_DEG, Camera

ZOOM_STEP = 1.12
_KEY_STEP_DEG = 10.0
_GLIDE_S = 0.35
_EASING = QEasingCurve(QEasingCurve.Type.InOutSine)


class CameraControl(QObject):
    """Holds a scene's camera, its home view, and the actions that move it.

    What is `seen` is that camera, except while a swing is watched from a place of its own.
    """

    changed = Signal(Camera)
    """Of the player's own view, by which holes are named."""
    seen_changed = Signal(Camera)

    def __init__(self, home: Camera, parent: QObject) -> None:
        super().__init__(parent)
        self.camera = self.home = self.seen = self._shot = home
        self._watching = 0.0
        self._glide = Playback(self, flourish=True)
        self.top_view_action = QAction(self.tr("Top view"), self)
        self.top_view_action.setCheckable(True)
        self.top_view_action.setShortcut(QKeySequence("T"))
        self.top_view_action.triggered.connect(self._toggle_top_view)
        self.reset_action = QAction(icon("reset-view"), self.tr("Reset view"), self)
        self.reset_action.setShortcut(QKeySequence("R"))
        self.reset_action.setEnabled(False)
        self.reset_action.triggered.connect(self._reset)
        self.actions = [self.top_view_action, self.reset_action, *self._step_actions()]

    def move_to(self, camera: Camera) -> None:
        self.top_view_action.setChecked(camera.elevation_deg == HIGHEST_DEG)
        self.reset_action.setEnabled(camera != self.home)
        if camera != self.camera:
            self.camera = camera
            self.changed.emit(camera)
            self.look(self._watching)

    def watch(self, point: Vector, keenness: float) -> None:
        """Choose the place from which `look` will see under that point."""
        self._shot = self.camera.towards(self.camera.watching(point), keenness)

    @Slot(float)
    def look(self, share: float) -> None:
        """From that far along the way to the place that `watch` chose."""
        self._watching, eased = share, _EASING.valueForProgress(share)
        seen = self.camera.towards(self._shot, eased) if share else self.camera
        if seen != self.seen:
            self.seen = seen
            self.seen_changed.emit(seen)

    def tilt_home(self, elevation_deg: float, *, glide: bool) -> None:
        """The camera follows, unless the player has taken it elsewhere."""
        start = self.home.elevation_deg

        def tilt(share: float) -> None:
            at_home, eased = self.camera == self.home, _EASING.valueForProgress(share)
            reached = start * (1 - eased) + elevation_deg * eased
            self.home = replace(self.home, elevation_deg=reached)
            self.move_to(self.home if at_home else self.camera)

        self._glide.play(lasting(_GLIDE_S, tilt))
        if not glide or self._watching or self.camera != self.home or elevation_deg == start:
            self._glide.skip()

    def _step_actions(self) -> list[QAction]:
        actions = []
        for text, keys, step in (
            (self.tr("Turn the table left"), ["Shift+Left"], (_KEY_STEP_DEG, 0, 1)),
            (self.tr("Turn the table right"), ["Shift+Right"], (-_KEY_STEP_DEG, 0, 1)),
            (self.tr("Look from higher up"), ["Shift+Up"], (0, _KEY_STEP_DEG, 1)),
            (self.tr("Look from lower down"), ["Shift+Down"], (0, -_KEY_STEP_DEG, 1)),
            (self.tr("Zoom in"), ["+", "="], (0, 0, ZOOM_STEP)),
            (self.tr("Zoom out"), ["-"], (0, 0, 1 / ZOOM_STEP)),
        ):
            action = QAction(text, self)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.triggered.connect(partial(self._step, *step))
            actions.append(action)
        return actions

    @Slot()
    def _reset(self) -> None:
        self.move_to(self.home)

    def _step(self, around_deg: float, up_deg: float, zoom: float, checked: bool = False) -> None:
        self.move_to(self.camera.orbited(around_deg, up_deg).zoomed(zoom))

    @Slot()
    def _toggle_top_view(self) -> None:
        lower = self.home if self.home.elevation_deg < HIGHEST_DEG else Camera()
        wanted = HIGHEST_DEG if self.camera.elevation_deg < HIGHEST_DEG else lower.elevation_deg
        self.move_to(replace(self.camera, elevation_deg=wanted, zoom=self.home.zoom))
