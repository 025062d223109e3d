"""The main window: the start page, or the one game or workshop that is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QSize, Qt, Slot
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget, QWidget

from ringstar.core.record import AnyRecord
from ringstar.games.ludo.game import Ludo
from ringstar.games.saturn.game import Saturn
from ringstar.models.document import Document
from ringstar.models.settings import Setting, Settings
from ringstar.models.shelf import Shelf
from ringstar.models.table import AnyTable
from ringstar.views import catalogue, dialogs
from ringstar.views.files import Files
from ringstar.views.forms import Form
from ringstar.views.icons import app_icon
from ringstar.views.menus import Menus
from ringstar.views.new_game_dialog import NewGameDialog
from ringstar.views.notice_bar import NoticeBar
from ringstar.views.players_dialog import PlayersDialog
from ringstar.views.rules_dialog import RulesDialog
from ringstar.views.settings_menu import SettingsMenu
from ringstar.views.sitting import Sitting
from ringstar.views.start_page import StartPage
from ringstar.views.styler import DESIGN_SIZE, Styler

GEOMETRY = Setting("window_geometry", "")
_SMALLEST = QSize(900, 600)


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, shelf: Shelf) -> None:
        super().__init__()
        self.settings, self._shelf = settings, shelf
        self.sitting: Sitting | None = None
        self._size_to_screen()
        self._styler = Styler(self, settings)  # first, so that no widget is styled twice
        form = Form(self, "main_window", NoticeBar, StartPage)
        self.setWindowIcon(app_icon())
        self.notices = form.child(NoticeBar, "notices")
        self.start_page = form.child(StartPage, "startPage")
        self._pages = form.child(QStackedWidget, "pages")
        self.files = Files(self, shelf, settings)
        self.menus = Menus(form)
        SettingsMenu(self.menus.settings, settings)
        self._connect_menus()
        self._connect_start_page()
        self.files.opened.connect(self._open)
        self.files.shelf_changed.connect(self._list_unfinished)
        shelf.damage_found.connect(self._on_damage_found)
        settings.write_failed.connect(self._on_settings_unwritten)
        if settings.damaged_file:
            self._on_damage_found(settings.damaged_file)
        self._show_start_page()

    @Slot(str)
    def new_game(self, kind: str) -> NewGameDialog:
        dialog = NewGameDialog(kind, self.settings, self)
        dialog.game_chosen.connect(self.play)
        return dialogs.present(dialog)

    @Slot(object)
    def play(self, record: AnyRecord) -> None:
        """Begin a new game. The one that was open stays under Continue."""
        self._leave(lambda: self._sit_down(Document(self._shelf, record), new=True))

    @Slot()
    def go_to_start_page(self) -> None:
        self._leave(self._show_start_page)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_at_risk():
            event.ignore()
            self._leave(self.close)
            return
        self._close_game()
        self.settings.set(GEOMETRY, self.saveGeometry().toBase64().toStdString())

    def _size_to_screen(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        stored = QByteArray.fromBase64(self.settings.get(GEOMETRY).encode(errors="replace"))
        if not self.restoreGeometry(stored):
            self.resize(DESIGN_SIZE.expandedTo(room * 0.66).boundedTo(room * 0.94))

    def _connect_menus(self) -> None:
        menus = self.menus
        menus.new.triggered.connect(self._on_new)
        menus.new_saturn.triggered.connect(lambda: self.new_game(Saturn.kind))
        menus.new_ludo.triggered.connect(lambda: self.new_game(Ludo.kind))
        menus.open.triggered.connect(self.files.choose_and_open)
        menus.save.triggered.connect(self._on_save)
        menus.save_as.triggered.connect(self._on_save_as)
        menus.games.triggered.connect(self.go_to_start_page)
        menus.quit.triggered.connect(self.close)
        menus.players.triggered.connect(self._on_players)
        menus.full_screen.triggered.connect(self._on_full_screen)
        menus.rules.triggered.connect(self._on_rules)
        menus.about.triggered.connect(self._on_about)
        menus.recent.aboutToShow.connect(partial(self.files.fill_recent, menus.recent))
        menus.finished.aboutToShow.connect(partial(self.files.fill_finished, menus.finished))

    def _connect_start_page(self) -> None:
        page = self.start_page
        page.game_chosen.connect(self.new_game)
        page.continue_requested.connect(self.files.resume)
        page.removal_requested.connect(self.files.confirm_removal)
        page.open_requested.connect(self.files.choose_and_open)
        page.rules_requested.connect(self._on_rules)

    # Going from page to page.

    @Slot(object)
    def _open(self, document: Document) -> None:
        self._leave(partial(self._sit_down, document))

    def _sit_down(self, document: Document, *, new: bool = False) -> None:
        self.sitting = sitting = Sitting(document, self.settings, self)
        model, page = sitting.model, sitting.page
        document.autosaved.connect(self._on_autosaved)
        document.file_changed.connect(self._show_title)
        model.table_changed.connect(self._on_table_changed)
        self.menus.undo.triggered.connect(model.undo)
        self.menus.redo.triggered.connect(model.redo)
        page.rematch_requested.connect(self._on_rematch)
        page.players_requested.connect(self._on_players)
        for action in self.menus.beside_banner:
            page.add_tool(action)
        if new:
            document.store(document.record)
        self._show_page(page)
        model.begin()

    def _leave(self, then: Callable[[], object]) -> None:
        """Close what is open and go on, asking first if that would lose anything."""

        def go_on() -> None:
            self._close_game()
            then()

        if not (self.sitting and self._is_at_risk()):
            go_on()
            return
        dialogs.ask(
            self,
            self.tr("This game could not be saved automatically."),
            self.tr("Save it somewhere else, or its latest moves will be lost."),
            {
                self.tr("Save as…"): partial(self.files.save_as, self.sitting.document, go_on),
                self.tr("Leave without saving"): go_on,
            },
        )

    def _is_at_risk(self) -> bool:
        return self.sitting is not None and not self.sitting.document.make_safe()

    def _close_game(self) -> None:
        if sitting := self.sitting:
            self.sitting = None
            self.menus.undo.triggered.disconnect(sitting.model.undo)
            self.menus.redo.triggered.disconnect(sitting.model.redo)
            self.menus.show_page_actions([])
            self._pages.removeWidget(sitting.page)
            sitting.close()
            self.notices.post("autosave", "")

    def _show_start_page(self) -> None:
        self._list_unfinished()
        self.menus.show_table(None)
        self._show_page(self.start_page)

    def _show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self.menus.games.setEnabled(page is not self.start_page)
        self.menus.show_page_actions(page.actions())
        self._show_title()

    @Slot()
    def _list_unfinished(self) -> None:
        self.start_page.show_unfinished(self._shelf.unfinished())

    @Slot()
    def _show_title(self) -> None:
        document = self.sitting.document if self.sitting else None
        name = catalogue.title(document.record.game.kind) if document else ""
        if document and document.file:
            name = document.file.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Ringstar" if name else "Ringstar[*]")
        self.setWindowModified(document is not None and document.differs_from_file)

    # What the menus do.

    @Slot(object)
    def _on_table_changed(self, table: AnyTable) -> None:
        self.menus.show_table(table)

    @Slot()
    def _on_new(self) -> None:
        self.new_game(self.sitting.model.game.kind if self.sitting else Saturn.kind)

    @Slot()
    def _on_rematch(self) -> None:
        if self.sitting:
            self.play(self.sitting.model.rematch())

    @Slot()
    def _on_save(self) -> None:
        if self.sitting:
            self.files.save(self.sitting.document)

    @Slot()
    def _on_save_as(self) -> None:
        if self.sitting:
            self.files.save_as(self.sitting.document)

    @Slot()
    def _on_players(self) -> None:
        if self.sitting:
            dialog = PlayersDialog(self.sitting.model.table.players, self)
            dialog.player_changed.connect(self.sitting.model.set_player)
            dialogs.present(dialog)

    @Slot()
    def _on_rules(self) -> None:
        dialogs.present(RulesDialog(self.sitting.model.game if self.sitting else None, self))

    @Slot()
    def _on_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @Slot()
    def _on_about(self) -> None:
        text = self.tr(
            "Saturn and Ludo for people who share one screen. Free software under the MIT licence,"
            " made with Qt (LGPL 3).\n\nSaturn is after the wooden game by Michael Sohre and"
            " Werner Falkhof. Ringstar is unofficial, and its rig is its own."
        )
        box = dialogs.tell(self, f"Ringstar {QCoreApplication.applicationVersion()}", text)
        box.setIcon(QMessageBox.Icon.NoIcon)
        box.setIconPixmap(app_icon().pixmap(96, 96))

    # Trouble with files.

    @Slot(str)
    def _on_autosaved(self, failure: str) -> None:
        text = self.tr(
            "The game could not be saved automatically ({reason}). You can play on,"
            " and use Save As to keep it somewhere else."
        )
        self.notices.post("autosave", failure and text.format(reason=failure))

    @Slot(str)
    def _on_settings_unwritten(self, reason: str) -> None:
        text = self.tr("Your settings could not be saved ({reason}). They hold until you quit.")
        self.notices.post("settings", text.format(reason=reason))

    @Slot(object)
    def _on_damage_found(self, kept_as: Path) -> None:
        text = self.tr("A file could not be read, and has been kept as {file}")
        self.notices.post(f"damage in {kept_as.parent}", text.format(file=kept_as))
