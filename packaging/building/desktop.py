"""What a Linux desktop needs to show Ringstar: menu entry, icons, file type and AppStream data."""

import time
from pathlib import Path

from building import environment
from building.host import provide, put, run
from building.project import APP_ID, PACKAGING, build_time, fill, homepage

LINUX = PACKAGING / "linux"
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def lay_out(share: Path) -> None:
    icons, theme = environment.icons(), share / "icons" / "hicolor"
    put(icons / "ringstar.svg", theme / "scalable" / "apps" / f"{APP_ID}.svg")
    for size in _ICON_SIZES:
        put(icons / f"{size}.png", theme / f"{size}x{size}" / "apps" / f"{APP_ID}.png")
    put(LINUX / "mime.xml", share / "mime" / "packages" / f"{APP_ID}.xml")
    fill(LINUX / "ringstar.desktop", share / "applications" / f"{APP_ID}.desktop")
    write_metainfo(share / "metainfo" / f"{APP_ID}.metainfo.xml")


def write_metainfo(file: Path) -> None:
    fill(
        LINUX / "metainfo.xml",
        file,
        DATE=time.strftime("%Y-%m-%d", time.gmtime(build_time())),
        HOMEPAGE=f'<url type="homepage">{url}</url>' if (url := homepage()) else "",
    )


def validate_menu_entry(applications: Path) -> None:
    provide("desktop-file-utils")
    run("desktop-file-validate", applications / f"{APP_ID}.desktop")


def validate(share: Path) -> None:
    validate_menu_entry(share / "applications")
    provide("appstream")
    run("appstreamcli", "validate", "--no-net", share / "metainfo" / f"{APP_ID}.metainfo.xml")
