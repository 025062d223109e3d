"""A number field that reads what was meant, whatever the system's decimal mark."""

import re

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox

_SIGNS = str.maketrans({",": ".", "\N{ARABIC DECIMAL SEPARATOR}": ".", "\N{MINUS SIGN}": "-"})
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")


class NumberField(QDoubleSpinBox):
    """A spin box in which a comma and a point are both the decimal mark.

    It refuses no key, since dropping one makes another number: 2,5 would become 25. Text that
    is no number in range gives way to the last value when it is entered.
    """

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        known = self._read(text) is not None
        return (
            QValidator.State.Acceptable if known else QValidator.State.Intermediate,
            text,
            position,
        )

    def valueFromText(self, text: str) -> float:
        value = self._read(text)
        return self.value() if value is None else round(value, self.decimals())

    def fixup(self, text: str) -> str:
        return text  # Qt's own takes out what it believes to be thousands marks

    def _read(self, text: str) -> float | None:
        figure = text.strip().removesuffix(self.suffix().strip()).strip().translate(_SIGNS)
        figure = figure.replace("\N{ARABIC LETTER MARK}", "").replace("\N{LEFT-TO-RIGHT MARK}", "")
        if not _NUMBER.fullmatch(figure):
            return None
        value = float(figure)
        fits = self.minimum() <= value <= self.maximum() and (self.decimals() or value.is_integer())
        return value if fits else None
