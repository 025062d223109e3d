"""The scene as a game is played on it: holes to choose, previews, and what the table felt."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import Vector
from ringstar.models.saturn.hand import Offer
from ringstar.views.common import theme
from ringstar.views.common.targets import Target
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.render.scene import Balls, Mark
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.scene_view import Drag, SceneView

_TRIM_DEG_PER_EM = 0.45


class Board(SceneView):
    """The rings in play: offers holes to the ball in hand, and marks what happened."""

    placement_chosen = Signal(Placement)
    ghost_changed = Signal(Pose)
    """The pose being previewed, or None."""
    ring_pushed = Signal(Size, float)
    """While levelling, a ring was dragged towards more trim by so many degrees."""
    ring_released = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.offer: Offer | None = None
        self.brushes: dict[Size, Vector] = {}
        """Where rings have met the table since the last ball went in."""
        self.tipped: Size | None = None
        self.hinted: Placement | None = None
        self._hint_for: tuple[Colour | None, str] = None, ""
        self.ghost: Pose | None = None
        self._scored: Placement | None = None
        self._tray_y: float | None = None
        self._levelling = False
        self._ring_to_level: Size | None = None
        self.activated.connect(self._on_activated)
        self.pointed_changed.connect(self._update_ghost)

    def show_position(self, balls: Balls, offer: Offer | None) -> None:
        self.offer, self._tray_y = offer, None
        if offer:
            self._scored = None
            self.brushes.clear()
        self.show_rig(self.pose, balls, self._marks_for(offer) if offer else {})
        self._update_ghost()

    def show_levelling(self, levelling: bool, ring: Size | None) -> None:
        self._levelling, self._ring_to_level = levelling, ring
        self.update()

    def show_verdict(self, *, scored: Placement | None = None, tipped: Size | None = None) -> None:
        """With neither, the table is wiped clean."""
        self._scored, self.tipped = scored, tipped
        if scored is None:
            self.brushes.clear()
        self.update()

    def point_to_tray(self, y: float) -> None:
        """For someone who clicks the rings with no ball in hand."""
        self._tray_y = y
        self.update()

    def show_hint(self, placement: Placement | None, colour: Colour | None, caption: str) -> None:
        self.hinted, self._hint_for = placement, (colour, caption)
        self.update()

    @Slot(Size)
    def show_brush(self, ring: Size) -> None:
        self.brushes[ring] = self.pose.lowest_point(ring)
        self.update()

    def list_targets(self) -> list[Target]:
        if self.offer is None:
            return []
        return [
            self.hole_target(
                hole, ". ".join([terms.hole_name(*hole), *self._facts(hole, self.offer.guided)])
            )
            for hole in map(_hole_of, self.offer.placements)
        ]

    def begin_drag(self, start: QPointF) -> Drag | None:
        """Geared: pulling one side of a ring down shifts its weight a little to that side."""
        size = self.sketch.part_at(start)
        if not self._levelling or not isinstance(size, Size):
            return None
        ring = self.sketch.rings[size]
        on_ring = ring.plane(ring.face_mm).inverted()[0].map(start)
        side = 1 if QPointF.dotProduct(on_ring, QPointF(*ring.measures.across[:2])) > 0 else -1
        last = start

        def push(position: QPointF) -> None:
            nonlocal last
            pulled, last = (position - last).y(), position
            self.ring_pushed.emit(size, side * pulled / theme.em() * _TRIM_DEG_PER_EM)

        return push

    def end_drag(self) -> None:
        self.ring_released.emit()

    def paint_on_felt(self, painter: QPainter) -> None:
        for point, colour in self._contacts():
            marks.draw_contact(painter, self.sketch, point, colour)

    def paint_over_rig(self, painter: QPainter) -> None:
        area, sketch = QRectF(self.rect()), self.sketch
        if self._ring_to_level is not None and self._levelling:
            self._paint_ring_to_level(painter, self._ring_to_level)
        for point, colour in self._contacts()[-1:]:
            marks.draw_touch(painter, sketch, point, self._contact_text(), area, colour)
        if self._scored in self.balls and self._scored:
            ball = sketch.ball(self._scored)
            top = ball.centre - QPointF(0, ball.radius * 1.1)
            marks.draw_tag(painter, top, [f"+{self._scored.points}"], area, Materials.safe)
        if self._tray_y is not None:
            tip = QPointF(0, self._tray_y - theme.em(1.5))
            text = self.tr("← Pick a ball first")
            marks.draw_tag(painter, tip, [text], area, Materials.glow, below=True, pointed=False)
        if self.ghost:
            marks.draw_ghost(painter, self.ghost, sketch.projection)
        if self.hinted:
            self._paint_hint(painter, self.hinted)
        if self.offer and isinstance(hole := self.pointed, Hole):
            placement = Placement(self.offer.ball, *hole)
            self._paint_as_if(painter, placement, self.offer.colour, self._facts(hole, True))

    def _marks_for(self, offer: Offer) -> dict[Hole, Mark]:
        if offer.guided:
            return {_hole_of(p): marks.verdict(each.holds) for p, each in offer.forecasts.items()}
        return dict.fromkeys(map(_hole_of, offer.placements), marks.invitation)

    def _facts(self, hole: Hole, with_verdict: bool) -> list[str]:
        assert self.offer
        placement = Placement(self.offer.ball, *hole)
        facts = [terms.points(placement.points)]
        rest = self.offer.forecasts.get(placement) if with_verdict else None
        if rest and not rest.holds:
            return [*facts, self.tr("It would tip")]
        if rest:
            spare = terms.millimetres(rest.clearance_mm)
            facts.append(self.tr("It would hold, with {length} to spare").format(length=spare))
        return [*facts, self.tr("Ends the game if it holds")] if self.offer.ends_game else facts

    def _contacts(self) -> list[tuple[Vector, QColor]]:
        """Amber while a ring may yet come free, and red only once it is known to stay down."""
        pose = self.pose
        if self.tipped is not None:
            return [(pose.lowest_point(self.tipped), Materials.alarm)]
        if self._levelling:
            return [(pose.lowest_point(ring), Materials.alarm) for ring in pose.touching]
        points = self.brushes | {
            ring: pose.lowest_point(ring) for ring in pose.touching if ring in self.brushes
        }
        return [(point, Materials.glow) for point in points.values()]

    def _contact_text(self) -> str:
        if self.tipped is not None:
            return self.tr("Tipped!")
        if self._levelling:
            return self.tr("On the table")
        return self.tr("Only a brush") if self._scored else self.tr("Touched…")

    def _paint_hint(self, painter: QPainter, hinted: Placement) -> None:
        hole = Hole(hinted.ring, hinted.hole)
        marks.draw_halo(painter, self.sketch, hole, Materials.glow)
        if hole != self.pointed:
            colour, caption = self._hint_for
            self._paint_as_if(painter, hinted, colour, [caption], Materials.glow)

    def _paint_as_if(
        self,
        painter: QPainter,
        placement: Placement,
        colour: Colour | None,
        lines: list[str],
        fill: QColor = Materials.paper,
    ) -> None:
        ball = self.sketch.ball(placement)
        painter.setOpacity(0.72)
        textures.draw_ball(painter, colour, ball.centre, ball.radius, ball.outline)
        painter.setOpacity(1)
        top = ball.centre - QPointF(0, ball.radius * 1.1)
        marks.draw_tag(painter, top, lines, QRectF(self.rect()), fill)

    def _paint_ring_to_level(self, painter: QPainter, size: Size) -> None:
        ring = self.sketch.rings[size]
        face = ring.plane(ring.measures.top_mm)
        for radius in (ring.measures.inner_radius_mm, ring.measures.outer_radius_mm):
            painter.strokePath(face.map(circle(radius)), QPen(textures.light(0.9), theme.em(0.13)))
        marks.draw_grips(painter, self.sketch, size)

    @Slot(Hashable)
    def _on_activated(self, hole: Hashable) -> None:
        if self.offer and isinstance(hole, Hole):
            self.placement_chosen.emit(Placement(self.offer.ball, *hole))

    @Slot()
    def _update_ghost(self) -> None:
        hole, ghost = self.pointed, None
        if self.offer and self.offer.forecasts and isinstance(hole, Hole):
            ghost = self.offer.forecasts[Placement(self.offer.ball, *hole)].pose
        if ghost != self.ghost:
            self.ghost = ghost
            self.ghost_changed.emit(ghost)


def _hole_of(placement: Placement) -> Hole:
    return Hole(placement.ring, placement.hole)
