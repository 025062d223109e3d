"""Installs the translations for the chosen language, or the system's."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from ringstar import assets
from ringstar.models.settings import Language

NATIVE_NAMES = {
    Language.ENGLISH: "English",
    Language.DANISH: "Dansk",
    Language.GERMAN: "Deutsch",
    Language.SPANISH: "Español",
}


def spoken(preferred: list[str]) -> Language:
    """The first of the system's languages, such as "de-CH", that Ringstar speaks."""
    codes = (name.replace("_", "-").partition("-")[0] for name in preferred)
    return next((Language(code) for code in codes if code in NATIVE_NAMES), Language.ENGLISH)


class Translations(QObject):
    """Switches the app's language. Widgets that already exist keep the old one."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._ours, self._qts = QTranslator(self), QTranslator(self)

    def use(self, wanted: Language) -> None:
        system = QLocale.system()
        language = spoken(system.uiLanguages()) if wanted is Language.SYSTEM else wanted
        # The system's own locale knows the region's dates and numbers.
        QLocale.setDefault(
            system if system.name().startswith(language) else QLocale(language.value)
        )
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, name, folder in (
            (self._qts, "qtbase", qt_folder),
            # English has a file too, for its plurals.
            (self._ours, "ringstar", str(assets.resource("translations"))),
        ):
            QCoreApplication.removeTranslator(translator)
            if translator.load(f"{name}_{language}", folder):
                QCoreApplication.installTranslator(translator)
