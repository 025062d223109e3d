"""Python, Qt and the other dependencies for Windows, put together on any system."""

import shutil
from pathlib import Path

from building import binaries, conda, contents, environment, licences
from building.host import (
    ROOT,
    cached,
    files_in,
    put,
    remove_empty_folders,
    run,
    scratch,
)
from building.project import DEPENDENCIES, PACKAGING, PINS, VERSION

PYTHON = f"python{environment.PYTHON_SERIES.replace('.', '')}"
SITE = "site-packages"

_UNUSED_FILES = (
    *("DLLs/_test*", "DLLs/_ctypes_test*", "DLLs/_msi*", "DLLs/xx*", "DLLs/*.ico"),
    *(f"{SITE}/{pattern}" for pattern in ("bin", "*.dist-info", "**/tests", "**/include")),
    *(f"{SITE}/**/*.{ending}" for ending in ("a", "lib", "pxd", "pyi", "pyx")),
    *("Lib/site-packages", "**/__pycache__"),
)
_PART_OF_WINDOWS = ("api-ms-", "ucrtbase")


def conda_python() -> Path:
    """conda-forge's CPython for Windows, whole."""
    return conda.fetch("python", conda.WINDOWS)


def runtime() -> Path:
    """The installed folder, less Ringstar itself."""
    recipe = (Path(__file__), Path(contents.__file__), Path(licences.__file__), PINS)
    texts = (PACKAGING / "licences", ROOT / "LICENSE", VERSION)
    return cached("windows-runtime", _make, *recipe, *texts, *DEPENDENCIES, *contents.qt_modules())


def byte_compile(folder: Path) -> None:
    """Leave a .pyc in place of each .py, so that nothing is compiled or written at start-up."""
    options = ("-q", "-b", "-s", folder.parent, "--invalidation-mode", "unchecked-hash")
    run(
        environment.python(), "-m", "compileall", *options, folder, doing=f"Compiling {folder.name}"
    )
    for source in list(folder.rglob("*.py")):
        source.unlink()


def _make(app: Path) -> None:
    python, site = conda_python(), app / SITE
    for name in ("DLLs", "Lib", "python3.dll", f"{PYTHON}.dll"):
        put(python / name, app / name)
    target = ("--platform", "win_amd64", "--only-binary=:all:")
    environment.install(environment.python(), site, *target, "--no-compile", "--target", site)
    licences.gather(site, app / "licences")

    _remove_unused(app)
    _keep_needed_libraries(app, python)
    remove_empty_folders(app)
    byte_compile(app / "Lib")
    byte_compile(site)
    with scratch() as work:  # one file installs and loads faster than hundreds
        shutil.make_archive(str(app / PYTHON), "zip", shutil.move(app / "Lib", work))
    # With this file, Python looks nowhere else: not in the registry, nor in PYTHONPATH.
    (app / f"{PYTHON}._pth").write_text(f"{PYTHON}.zip\nDLLs\n{SITE}\n")
    contents.check_complete(app, "win32")


def _remove_unused(app: Path) -> None:
    paths = [name.replace(".", "/") for name in contents.UNUSED_MODULES]
    places = ("DLLs/{}.pyd", "Lib/{}", "Lib/{}.py", f"{SITE}/{{}}")
    for pattern in (*_UNUSED_FILES, *(place.format(path) for path in paths for place in places)):
        for unused in list(app.glob(pattern)):
            if unused.is_dir():
                shutil.rmtree(unused)
            else:
                unused.unlink(missing_ok=True)
    modules = {f"{name}.pyd" for name in contents.qt_modules()}
    for file in files_in(app / SITE / "PySide6"):
        path = file.relative_to(app / SITE)
        if path.parts[1] in ("plugins", "translations"):
            keep = contents.is_wanted(path, "win32")
        elif len(path.parts) == 2:
            keep = file.name in modules or file.suffix in (".dll", ".py")
        else:
            keep = path.parts[1] == "support"
        if not keep:
            file.unlink()


def _keep_needed_libraries(app: Path, python: Path) -> None:
    """Drop the DLLs that nothing links to, and fetch those that conda keeps elsewhere."""
    ours = [file for file in files_in(app) if file.suffix == ".dll"]
    starts = [*app.rglob("*.pyd"), *(f for f in ours if contents.plugin_name(f.relative_to(app)))]
    # These come last, so that one copy of the C++ runtime, beside the program, serves everything.
    condas = [*python.glob("Library/bin/*.dll"), *python.glob("*.dll")]
    condas = [file for file in condas if not file.name.startswith(_PART_OF_WINDOWS)]
    imports = binaries.windows_imports({*starts, *ours, *condas})
    used = binaries.trace(starts, ours + condas, imports.__getitem__)[0]
    for unused in set(ours) - used:
        unused.unlink()
    fetched = used.intersection(condas)
    for library in fetched:
        put(library, app / library.name)
    for package in conda.owners(python, fetched):
        put(python / "licences" / package, app / "licences" / package)
