"""Fails on any exception, Qt warning, or picture out of step with the model."""

import sys
from collections import Counter

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QRect, QThread, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QGraphicsScene

from ringstar.core.record import write_record
from ringstar.games.catalogue import open_game
from ringstar.games.saturn.feel import felt_pose
from ringstar.models.failures import log_file
from ringstar.models.table import Activity
from ringstar.views.saturn.motion import Motion
from tests.endurance.monkey import Monkey
from tests.views.driving import ownerless_widgets


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


def check_in_step(open_page):
    model, page = open_page.model, open_page.page
    state, game = model.record.history.state, model.game
    assert page.narrator.table == model.table
    assert model.table.state == state
    if game.kind == "ludo":
        assert page.board.table.state == state
        assert bool(page.board.targets) == model.table.ready
    else:
        assert page.board.balls == state.placed
        rest = game.rest_pose(state).above_table()
        if held := model.feeler.held:
            assert held in model.hand.balls.offer.placements
            rest = felt_pose(game.rig, state.load, held)
        assert page.board.pose == rest or model.feeler.playback.busy or game.levelling
        for colour, tray in page.trays.items():
            assert sorted(tray.balls) == game.tray(state, colour)
    for colour, plate in page.cards.items():
        assert plate.is_plate != page.banner.isVisible()
        if plate.is_plate:
            assert plate.turns == page.seating.turns(colour)
            waits = model.table.ready and not getattr(game, "levelling", False)
            assert plate.lit or not (waits and colour is state.turn)
    assert page.ending.isHidden() or model.table.activity is Activity.OVER


def check_screen_and_disk(window, folder):
    """What is on the screen is what a fresh paint gives, and what is saved is the game."""
    board, document = window.open_page.page.board, window.open_page.document
    for scene in window.findChildren(QGraphicsScene):  # the gauge's reports its changes by a queue
        QApplication.sendPostedEvents(scene, QEvent.Type.MetaCall)
    # A widget that has just been shown asks for its paint by UpdateLater.
    for due in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater, QEvent.Type.UpdateRequest):
        QApplication.sendPostedEvents(None, due)
    area = QRect(board.mapTo(window, QPoint()), board.size()) & window.rect()
    area &= window.screen().geometry().translated(-window.mapToGlobal(QPoint()))
    on_screen = QApplication.primaryScreen().grabWindow(window.winId(), *area.getRect())
    fresh = window.grab().copy(area)  # whole, since edges round differently about another origin
    if (abs(pixels(on_screen) - pixels(fresh)) > 40).sum() >= 60:
        on_screen.save(str(folder / "on-screen.png"))
        fresh.save(str(folder / "fresh.png"))
        pytest.fail(f"the board on screen is stale; see {folder}")
    if document.autosave:
        saved, played = open_game(document.autosave), window.open_page.model.record
        assert saved.history.steps == played.history.steps, (
            f"{write_record(saved)}\n{write_record(played)}\n{window.notices.text}"
        )


@pytest.mark.slow
def test_random_input_breaks_nothing(owner, qtbot, tmp_path, own_folders, pytestconfig):
    (tmp_path / "bad.ringstar").write_text("{")
    loop, checks, left_by_other_tests = QEventLoop(), Counter(), ownerless_widgets()
    owner.window.resize(900, 600)
    owner.window.show()
    monkey = Monkey(owner, tmp_path, pytestconfig.getoption("monkey_seed"))
    events = pytestconfig.getoption("monkey")

    acting_in = set()

    def tick():
        # A menu may run an event loop of its own inside `act`, and input must go on there.
        # QTest also lets timers in, but at the level where the monkey is already acting.
        QTimer.singleShot(0, loop, tick)
        level = QThread.currentThread().loopLevel()
        if level not in acting_in:
            acting_in.add(level)
            try:
                step()
            finally:
                acting_in.remove(level)

    def step():
        if caught or monkey.sent.total() >= events:
            if (top := monkey.top) is owner.window:
                loop.quit()
            elif not top.close():
                top.hide()  # which it cannot refuse
            return
        assert ownerless_widgets() <= left_by_other_tests
        if monkey.model and not monkey.model.playback.busy:
            checks["model"] += 1
            check_in_step(owner.window.open_page)
            # A draft's fineness goes by the frame before, and it is painted over once still.
            drafts = any(each.under_way for each in owner.window.findChildren(Motion))
            due = checks["model"] // 10 > checks["screen"]
            if due and monkey.top is owner.window and not drafts:
                checks["screen"] += 1
                check_screen_and_disk(owner.window, tmp_path)
        monkey.act()

    with qtbot.captureExceptions() as caught:
        monkey.deal_a_game()
        QTimer.singleShot(0, loop, tick)
        loop.exec()
        loop.deleteLater()
        QApplication.sendPostedEvents(loop, QEvent.Type.DeferredDelete)
    for counts in (monkey.sent, monkey.acts, monkey.screens, checks):
        print(dict(counts), file=sys.stderr)
    for _, error, _ in caught:
        error.add_note(f"after: {', '.join(monkey.latest)}")
        raise error
    assert monkey.sent["showing"] > 0
    assert checks["screen"] > 0
    # A killed worker is no fault, but a job that raises is.
    assert "Traceback" not in (log_file().read_text("utf-8") if log_file().exists() else "")
    assert not list(own_folders.rglob("*.damaged-*"))
