"""Python, Qt and the other dependencies for Windows, put together on Linux."""

import compileall
import json
import py_compile
import shutil
import sys
from pathlib import Path

from building import binaries, contents, environment, licences
from building.host import (
    ROOT,
    PackagingError,
    cached,
    files_in,
    put,
    remove_empty_folders,
    run,
    scratch,
)
from building.project import DEPENDENCIES, PACKAGING, PINS, VERSION, pins

PYTHON_VERSION = pins()["python"]
_SERIES = PYTHON_VERSION.rpartition(".")[0]
PYTHON = f"python{_SERIES.replace('.', '')}"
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

    def make(folder: Path) -> None:
        if not shutil.which("micromamba"):
            raise PackagingError("Install micromamba, which fetches the Python for Windows")
        where = ("--prefix", folder, "--channel", "conda-forge", "--platform", "win-64")
        run("micromamba", "create", "--yes", *where, f"python={PYTHON_VERSION}")
        for record in folder.glob("conda-meta/*.json"):  # before micromamba's own cache is cleaned
            package = json.loads(record.read_text())
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            if texts.is_dir():
                put(texts, folder / "licences" / package["name"])

    return cached("windows-python", make, PYTHON_VERSION)


def runtime() -> Path:
    """The installed folder, less Ringstar itself."""
    if not sys.version.startswith(f"{_SERIES}."):
        raise PackagingError(f"Build with Python {_SERIES}: it compiles the code that is shipped")
    recipe = (Path(__file__), Path(contents.__file__), Path(licences.__file__), PINS)
    texts = (PACKAGING / "licences", ROOT / "LICENSE", VERSION)
    return cached("windows-runtime", _make, *recipe, *texts, *DEPENDENCIES, *contents.qt_modules())


def byte_compile(folder: Path) -> None:
    """Leave a .pyc in place of each .py, so that nothing is compiled or written at start-up."""
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        folder, quiet=1, legacy=True, stripdir=str(folder.parent), invalidation_mode=unchecked
    ):
        raise PackagingError(f"Could not compile {folder}")
    for source in list(folder.rglob("*.py")):
        source.unlink()


def _make(app: Path) -> None:
    python, site = conda_python(), app / SITE
    for name in ("DLLs", "Lib", "python3.dll", f"{PYTHON}.dll"):
        put(python / name, app / name)
    target = ("--platform", "win_amd64", "--python-version", _SERIES, "--only-binary=:all:")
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
    used = binaries.trace(starts, ours + condas)[0]
    for unused in set(ours) - used:
        unused.unlink()
    fetched = {file.relative_to(python).as_posix() for file in used.intersection(condas)}
    for name in fetched:
        put(python / name, app / Path(name).name)
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_text())
        if fetched.intersection(package["files"]):
            put(python / "licences" / package["name"], app / "licences" / package["name"])
