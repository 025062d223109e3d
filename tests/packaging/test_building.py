import platform
import re
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path, PurePath
from types import SimpleNamespace
from xml.etree import ElementTree

import PySide6
import pytest
from packaging.requirements import Requirement

import build
from building import binaries, contents, desktop, host, licences, macos, project, windows
from building.host import PackagingError
from ringstar.app import APP_ID
from ringstar.core.record import SUFFIX
from ringstar.games.saturn.rigfile import SUFFIX as RIG_SUFFIX


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


@pytest.mark.parametrize("requirement", [*map(Requirement, project.DEPENDENCIES)], ids=str)
def test_each_dependency_is_pinned_to_a_version_it_allows(requirement):
    assert project.pins()[project.canonical(requirement.name)] in requirement.specifier


@pytest.mark.parametrize(
    ("system", "release", "allowed"),
    [("win32", "10", False), ("win32", "11", True), ("linux", "5.10.0-33-amd64", True)],
)
def test_only_windows_10_is_held_to_its_last_qt(system, release, allowed):
    here = {"sys_platform": system, "platform_release": release}
    limits = [
        each.specifier
        for each in map(Requirement, project.DEPENDENCIES)
        if each.name == "PySide6-Essentials" and (not each.marker or each.marker.evaluate(here))
    ]
    assert all("6.12.9" in limit for limit in limits)
    assert all("6.13.0" in limit for limit in limits) == allowed


def test_a_software_centre_names_the_developer_and_speaks_every_language():
    info = ElementTree.parse(desktop.LINUX / "metainfo.xml")
    assert info.findtext("developer/name") == info.findtext("developer_name") is not None
    for tag, count in (("summary", 1), ("p", 1), ("li", 2)):
        spoken = [e.get("{http://www.w3.org/XML/1998/namespace}lang", "en") for e in info.iter(tag)]
        assert spoken == ["en", *contents.QT_LANGUAGES] * count


def test_the_desktop_files_agree_with_the_app():
    entry, mime, metainfo = (
        (project.PACKAGING / "linux" / name).read_text(encoding="utf-8")
        for name in ("ringstar.desktop", "mime.xml", "metainfo.xml")
    )
    assert project.APP_ID == APP_ID
    assert f"\nIcon={APP_ID}\n" in entry
    assert f"<id>{APP_ID}</id>" in metainfo
    installer = (project.PACKAGING / "windows/installer.nsi").read_text(encoding="utf-8")
    for kind, suffix in (("game", SUFFIX), ("rig", RIG_SUFFIX)):
        assert f".{project.FILE_TYPES[kind]}" == suffix
        assert f'pattern="*{suffix}"' in mime
        assert all(f"application/x-ringstar-{kind}" in text for text in (entry, mime, metainfo))
        assert all(f'{verb} "{suffix}"' in installer for verb in ("Associate", "Dissociate"))


@pytest.mark.parametrize(
    ("repository", "urls"), [("ida/games", ["https://example.org/ida/games"]), ("", [])]
)
def test_the_homepage_is_the_repository_that_builds(monkeypatch, tmp_path, repository, urls):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://example.org")
    monkeypatch.setenv("GITHUB_REPOSITORY", repository)
    desktop.write_metainfo(tmp_path / "info.xml")
    assert [url.text for url in ElementTree.parse(tmp_path / "info.xml").iter("url")] == urls


def test_a_diversion_is_not_taken_for_a_package(monkeypatch):
    listing = """\
diversion by glx-diversions from: /usr/lib/x86_64-linux-gnu/libGL.so.1
diversion by glx-diversions to: /usr/lib/mesa-diverted/x86_64-linux-gnu/libGL.so.1
local diversion from: /usr/lib/x86_64-linux-gnu/libGL.so.1
libgl1:amd64: /usr/lib/x86_64-linux-gnu/libGL.so.1
"""
    monkeypatch.setattr(binaries, "system_libraries", lambda: ["libGL.so.1"])
    monkeypatch.setattr(binaries, "run", lambda *command, env: listing)
    assert binaries.debian_package("libGL.so.1") == "libgl1"


def test_the_oldest_macos_is_not_that_of_pysides_own_binaries(monkeypatch):
    versions = {
        Path("PySide6/QtCore.abi3.so"): (26, 0),
        Path("shiboken6/libshiboken6.abi3.6.12.dylib"): (26, 0),
        Path("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore"): (14, 4),
        Path("numpy/_core/_multiarray_umath.cpython-311-darwin.so"): (14, 0),
    }
    monkeypatch.setattr(binaries, "_read", lambda _, files: {f: versions[f] for f in files})
    assert binaries.oldest_macos(versions) == "14.4"


@pytest.mark.parametrize(
    ("complaints", "tries", "fails"),
    [
        (["Resource busy"] * 2, 3, False),
        (["Resource busy"] * 99, 10, True),
        (["No space"], 1, True),
    ],
)
def test_hdiutil_is_tried_again_only_while_it_is_busy(monkeypatch, complaints, tries, fails):
    calls = []

    def hdiutil(*command, doing):
        calls.append(command)
        if len(calls) <= len(complaints):
            raise host.CommandError("hdiutil", f"create failed - {complaints[0]}", 1)

    monkeypatch.setattr(macos, "run", hdiutil)
    monkeypatch.setattr(macos, "_PAUSE_S", 0)
    with pytest.raises(PackagingError) if fails else nullcontext():
        macos.make_image(Path("volume"), Path("out.dmg"))
    assert len(calls) == tries


def test_a_long_step_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(host, "_DOT_S", 0.01)
    host.run(sys.executable, "-c", "import time; time.sleep(0.1)", doing="Packing")
    assert re.fullmatch(r"Packing \.+ \d+ s\n", capsys.readouterr().out)


def test_qt_speaks_every_language_that_the_app_does():
    files = (host.ROOT / "resources").glob("translations/*.ts")
    ours = {re.split(r"[_.]", file.name)[-2] for file in files} - {"en"}
    assert ours <= set(contents.QT_LANGUAGES)


def test_a_qt_module_is_bundled_once_the_code_imports_it(tmp_path, monkeypatch):
    (tmp_path / "a.py").write_text("def f():\n    from PySide6.QtPdf import QPdfDocument")
    (tmp_path / "b.py").write_text("from PySide6 import QtSql, QtXml")
    monkeypatch.setattr(contents, "SOURCE", tmp_path)
    assert {"QtPdf", "QtSql", "QtXml"} <= set(contents.qt_modules())


@pytest.mark.slow
def test_pyqtgraph_draws_with_only_what_is_bundled():
    qt = {f"PySide6.{name}" for name in {*PySide6.__all__} - {*contents.qt_modules()}}
    script = f"""
import sys
sys.modules.update(dict.fromkeys({[*contents.UNUSED_MODULES, *qt]}))
import PySide6.QtCore, pyqtgraph
print(pyqtgraph.plot([1, 3, 2], symbol="o").grab().isNull())
"""
    assert host.run(sys.executable, "-c", script).strip() == "False"


@pytest.mark.parametrize(
    ("path", "platform", "wanted"),
    [
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", "linux", True),
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", "linux", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "darwin", True),
        ("PySide6/plugins/platforms/qwindows.dll", "win32", True),
        ("PySide6/plugins/multimedia/ffmpegmediaplugin.dll", "win32", False),
        ("PySide6/Qt/lib/libavcodec.63.dylib", "darwin", False),
        ("PySide6/Qt/translations/qtbase_da.qm", "linux", True),
        ("PySide6/Qt/translations/qtbase_fr.qm", "linux", False),
        ("ringstar/_data/resources/translations/ringstar_da.qm", "linux", True),
    ],
)
def test_what_is_bundled(path, platform, wanted):
    assert contents.is_wanted(PurePath(path), platform) is wanted


def test_a_missing_plugin_fails_the_build(tmp_path):
    touch(tmp_path, *(f"PySide6/plugins/a/{name}.dll" for name in contents.QT_PLUGINS["win32"]))
    touch(tmp_path, *(f"PySide6/{name}.pyd" for name in contents.qt_modules()))
    touch(tmp_path, *(f"PySide6/translations/qtbase_{name}.qm" for name in contents.QT_LANGUAGES))
    contents.check_complete(tmp_path, "win32")
    (tmp_path / "PySide6/plugins/a/qsvg.dll").unlink()
    with pytest.raises(PackagingError, match=r"missing: qsvg$"):
        contents.check_complete(tmp_path, "win32")


def test_a_dependency_with_no_licence_fails_the_build(tmp_path):
    touch(tmp_path, "site/bare-1.dist-info/RECORD")
    (tmp_path / "site/bare-1.dist-info/METADATA").write_text("Name: bare\n")
    with pytest.raises(PackagingError, match="no licence for bare"):
        licences.gather(tmp_path / "site", tmp_path / "licences")


def test_the_uninstaller_names_each_file_and_then_its_folder(tmp_path):
    touch(tmp_path, "a/b/c$.pyc", "a.exe")
    assert windows.removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\a.exe"',
        r'Delete "$INSTDIR\a\b\c$$.pyc"',
        r'RMDir "$INSTDIR\a\b"',
        r'RMDir "$INSTDIR\a"',
    ]


def test_a_package_over_its_limit_fails(tmp_path):
    (tmp_path / "big.deb").write_bytes(bytes(2000))
    project.Package(tmp_path / "big.deb", 0.002).check_size()
    with pytest.raises(PackagingError, match="is over"):
        project.Package(tmp_path / "big.deb", 0.001).check_size()


def test_a_failing_command_is_reported_with_its_complaint():
    with pytest.raises(PackagingError, match=r"NO ROOM\s+exit status 1"):
        host.run(sys.executable, "-c", "raise SystemExit('no room'.upper())")


def test_a_failed_download_is_told_in_one_line():
    with pytest.raises(PackagingError) as failed:
        host.download("Python", sys.executable, "-c", "raise OSError('no route')")
    assert (
        str(failed.value) == "Could not fetch Python (is this computer online?): OSError: no route"
    )


class TestTargets:
    @pytest.fixture
    def pretend(self, monkeypatch):
        def be(system, machine, *programs):
            monkeypatch.setattr(build.conda, "sys", SimpleNamespace(platform=system))
            monkeypatch.setattr(platform, "machine", lambda: machine)
            monkeypatch.setattr(shutil, "which", lambda name: name in programs)

        return be

    @pytest.mark.parametrize(
        ("system", "target"),
        [
            (("linux", "x86_64", "apt-get", "dpkg-deb"), "deb"),
            (("linux", "x86_64", "dnf", "dpkg-deb"), "portable"),
            (("darwin", "arm64"), "macos"),
            (("win32", "AMD64"), "windows"),
        ],
    )
    def test_each_system_builds_its_own_installer(self, pretend, system, target):
        pretend(*system)
        assert build.targets_here()[0] == target

    @pytest.mark.parametrize(
        ("system", "target", "why"),
        [
            (("linux", "aarch64"), None, r"cannot be built on linux aarch64; .*run\.py"),
            (("win32", "AMD64"), "macos", "cannot build macos, only windows$"),
        ],
    )
    def test_what_cannot_be_built_is_refused_with_the_reason(self, pretend, system, target, why):
        pretend(*system)
        with pytest.raises(PackagingError, match=why):
            build.build(target)


class TestCache:
    @pytest.fixture(autouse=True)
    def _own_cache(self, tmp_path, monkeypatch):
        monkeypatch.setattr(host, "CACHE", tmp_path / "cache")

    def test_work_is_repeated_only_when_a_source_changes(self, tmp_path):
        made = []

        def times_made():
            host.cached("thing", lambda folder: made.append(folder.mkdir()), tmp_path / "src")
            return len(made)

        touch(tmp_path, "src/a.py")
        assert times_made() == 1
        touch(tmp_path, "src/__pycache__/a.pyc")
        assert times_made() == 1
        (tmp_path / "src/a.py").write_text("changed")
        assert times_made() == 2
        (tmp_path / "src/a.py").rename(tmp_path / "src/b.py")
        assert times_made() == 3

    def test_half_done_work_is_never_used(self):
        def fail(folder):
            touch(folder, "half")
            raise PackagingError

        with pytest.raises(PackagingError):
            host.cached("thing", fail, "1")
        assert not any(host.cached("thing", Path.mkdir, "1").iterdir())
