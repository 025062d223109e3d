# PyInstaller's settings, for Linux and macOS alike. building/frozen.py runs it, and passes a folder
# with ringstar/ and licences/ in it, and the folder of icons.
import sys
from pathlib import Path, PurePath

sys.path.insert(0, SPECPATH)

from building import binaries, conda, contents
from building.project import APP_ID, FILE_TYPES, VERSION

work, icons = map(Path, sys.argv[1:])
on_mac = sys.platform == "darwin"

modules = [
    ".".join(file.relative_to(work).with_suffix("").parts).removesuffix(".__init__")
    for file in (work / "ringstar").rglob("*.py")
]
qt_modules = [f"PySide6.{name}" for name in contents.qt_modules()]
# PyInstaller would bring these in, for the sake of plugins and widgets that Ringstar does not use.
extras = ("QtConcurrent", "QtDBus", "QtMultimediaWidgets", "QtTest")
unused_qt = {f"PySide6.{name}" for name in extras}.difference(qt_modules)
script = work / "start.py"
script.write_text((work / "ringstar" / "__main__.py").read_text())

found = Analysis(
    [str(script)],
    pathex=[str(work)],
    hiddenimports=modules + qt_modules,
    excludes=[*contents.UNUSED_MODULES, "PIL", "setuptools", *unused_qt],
    datas=[(str(work / "ringstar" / "_data"), "ringstar/_data")]
    + ([(str(work / "licences"), "licences")] if on_mac else []),
)
if not on_mac:
    found.exclude_system_libraries()  # the deb depends on them; the portable archive adds its own
    # Nor Python's own zlib, libffi and C++ library, which the desktop's drivers would get too.
    python = conda.fetch("python").resolve() / "lib"
    found.binaries = [
        (name, source, kind)
        for name, source, kind in found.binaries
        if Path(source).resolve().parent != python or name.startswith("libpython")
    ]


def wanted(entries):
    return [
        (name, source, kind)
        for name, source, kind in entries
        if contents.is_wanted(PurePath(name), sys.platform)
    ]


program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="ringstar",
    console=not on_mac,
    upx=False,
    contents_directory="lib",
)
folder = COLLECT(program, wanted(found.binaries), wanted(found.datas), name="ringstar", upx=False)

if on_mac:
    bundled = [Path(source) for _, source, kind in wanted(found.binaries) if kind != "SYMLINK"]
    BUNDLE(
        folder,
        name="Ringstar.app",
        icon=str(icons / "ringstar.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSMinimumSystemVersion": binaries.oldest_macos(bundled),
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", *contents.QT_LANGUAGES],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"Ringstar {kind}",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{APP_ID}.{kind}"],
                }
                for kind in FILE_TYPES
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{APP_ID}.{kind}",
                    "UTTypeDescription": f"Ringstar {kind}",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {
                        "public.filename-extension": [extension],
                        "public.mime-type": f"application/x-ringstar-{kind}",
                    },
                }
                for kind, extension in FILE_TYPES.items()
            ],
        },
    )
