import ast
import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtWidgets import QMenu

from ringstar.core.errors import InputError
from ringstar.games.catalogue import read_game
from ringstar.models import failures
from ringstar.models.settings import LANGUAGE, MUTED, Language
from ringstar.views.shell.language import spoken
from tests.support import game_file, played_out, record
from tools import translations


def messages(language):
    tree = ElementTree.parse(translations.FOLDER / f"ringstar_{language}.ts")
    return [(c.findtext("name"), m) for c in tree.iter("context") for m in c.iter("message")]


def test_no_string_is_missing(tmp_path):
    shutil.copytree(translations.FOLDER, tmp_path, dirs_exist_ok=True)
    translations.update(tmp_path)
    assert len(list(tmp_path.glob("*.ts"))) == 4
    assert [gap for path in tmp_path.glob("*.ts") for gap in translations.missing(path)] == []


@pytest.mark.slow
def test_lupdate_found_every_tr_under_its_own_class():
    known = {(context, message.findtext("source")) for context, message in messages("da")}
    asked = {
        (owner.name, ast.literal_eval(node.args[0]))
        for path in translations.sources()
        for owner in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(owner, ast.ClassDef)
        for node in ast.walk(owner)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "tr"
    }
    assert len(asked) > 100
    assert asked - known == set()


def test_no_plural_is_asked_of_a_class_that_others_build_on():
    # PySide's tr stops at the first class that changes the text, and filling in %n changes it.
    classes = [
        node
        for path in translations.sources()
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef)
    ]
    bases = {ast.unparse(base).partition("[")[0] for each in classes for base in each.bases}
    assert "SaturnNarrator" in bases
    assert [
        f"{owner.name}: {node.lineno}"
        for owner in classes
        if owner.name in bases
        for node in ast.walk(owner)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "tr" and node.args[2:]
    ] == []


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_the_compiled_file_is_current_and_keeps_every_field(qapp, language):
    compiled = QTranslator()
    assert compiled.load(str(translations.FOLDER / f"ringstar_{language}.qm"))
    for context, message in messages(language):
        source, comment = message.findtext("source"), message.findtext("comment") or ""
        plurals = message.findall("translation/numerusform")
        forms = (
            zip((1, 2), plurals, strict=True) if plurals else [(-1, message.find("translation"))]
        )
        for count, form in forms:
            assert compiled.translate(context, source, comment, count) == form.text
            assert set(re.findall(r"{\w*}|%n", form.text)) == set(re.findall(r"{\w*}|%n", source))


@pytest.mark.parametrize(
    ("system", "language"), [(["de-CH", "en"], "de"), (["fr-FR", "es_MX"], "es"), (["C"], "en")]
)
def test_the_systems_first_known_language_is_used(system, language):
    assert spoken(system) == language


@pytest.fixture
def owner(owner):
    owner.settings.set(MUTED, True)
    return owner


@pytest.mark.slow
def test_a_change_of_language_retells_the_open_game(owner, qapp):
    game = played_out(record("ludo"))
    owner.window.play(game)
    autosave = owner.window.open_page.document.autosave
    owner.settings.set(LANGUAGE, Language.DANISH)
    qapp.processEvents()
    open_page = owner.window.open_page
    assert (open_page.model.record, open_page.document.autosave) == (game, autosave)
    assert open_page.page.log.toPlainText().endswith(" vinder!")


def test_errors_are_translated_with_the_terms_in_them(owner, qapp):
    owner.settings.set(LANGUAGE, Language.GERMAN)
    qapp.processEvents()
    with pytest.raises(InputError) as caught:
        read_game(game_file("saturn", actions=[f"place small small {n}" for n in range(3)]))
    assert failures.reason(caught.value).endswith("Rot hat keine kleine Kugel mehr")


def entries(menu):
    """The texts of a menu, and then those of each menu in it."""
    yield [action.text() for action in menu.actions()]
    for inner in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        yield from entries(inner)


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_no_two_entries_of_a_menu_share_an_accelerator(owner, qapp, language):
    owner.settings.set(LANGUAGE, Language(language))
    qapp.processEvents()
    menus = list(entries(owner.window.menuBar()))
    assert len(menus) > 8
    for texts in menus:
        keys = re.findall("&(.)", " ".join(texts).lower())
        assert len(keys) == len(set(keys)), texts
