"""A game's position as an image."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ringstar.core.record import AnyRecord
from ringstar.views.common import theme
from ringstar.views.shell import catalogue


def picture(record: AnyRecord, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(theme.Materials.felt)
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        catalogue.views(record.game.kind).draw(painter, QRectF(image.rect()), record)
    return image
