"""A rig beside Standard, in pictures and words, with a field to keep it under a name."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Slot
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit, QPushButton, QWidget

from ringstar.core.errors import InputError
from ringstar.games.saturn.differences import compared
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig
from ringstar.models.saturn.my_rigs import MyRigs, NameTakenError
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.saturn import rig_words, terms
from ringstar.views.saturn.render.scene import draw_scene


class RigPicture(QLabel):
    """A still picture of an empty, level rig."""

    _rig: Rig | None = None

    def show_rig(self, rig: Rig) -> None:
        self._rig = rig
        self.setAccessibleName(self.tr("Picture of {name}").format(name=terms.rig_name(rig)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(19), theme.em(12))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(5))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._rig:
            area, outline = QRectF(self.rect()), QPainterPath()
            outline.addRoundedRect(area, theme.em(0.5), theme.em(0.5))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setClipPath(outline)
                draw_scene(painter, area, Pose(self._rig), {})


class RigDialog(QDialog):
    """Shows how a rig differs from Standard, and adds it to My rigs."""

    def __init__(self, rig: Rig, my_rigs: MyRigs, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_rig_dialog", RigPicture)
        comparison = compared(rig)
        self._rig, self._my_rigs = comparison.rig, my_rigs
        self.words = form.child(QLabel, "words")
        self.name = form.child(QLineEdit, "name")
        self.keep = form.child(QPushButton, "keep")
        self.outcome = form.child(QLabel, "outcome")
        form.child(RigPicture, "picture").show_rig(comparison.rig)
        form.child(RigPicture, "standardPicture").show_rig(comparison.standard)
        form.child(QLabel, "title").setText(terms.rig_name(comparison.rig))
        form.child(QLabel, "standardTitle").setText(terms.rig_name(comparison.standard))
        self.words.setText("\n".join(rig_words.comparison_lines(comparison)))
        self.name.setText(my_rigs.suggested_name(comparison.rig))
        self.name.selectAll()
        self.name.setFocus(Qt.FocusReason.OtherFocusReason)
        self.keep.clicked.connect(self._on_keep)
        form.child(QDialogButtonBox, "buttons").rejected.connect(self.reject)

    @Slot()
    def _on_keep(self) -> None:
        self._keep(self.name.text(), replace=False)

    def _keep(self, name: str, *, replace: bool) -> None:
        try:
            kept = self._my_rigs.keep(self._rig, name, replace=replace)
        except NameTakenError as error:
            answers = {self.tr("Replace it"): partial(self._keep, name, replace=True)}
            dialogs.ask(self, wording.sentence(wording.error_text(error)), "", answers, risky=True)
        except InputError as error:
            self._say(wording.sentence(wording.error_text(error)), "danger")
        else:
            text = self.tr("Kept as “{name}”. Choose it under Rig when you start a game.")
            self._say(text.format(name=terms.rig_name(kept)), "good")

    def _say(self, text: str, role: str) -> None:
        self.outcome.setText(text)
        set_role(self.outcome, role)
        self.name.setAccessibleDescription(text)
        self.keep.setAccessibleDescription(text)
