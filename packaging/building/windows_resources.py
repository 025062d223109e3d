"""The launcher's icon, manifest and version, as a .res file for the linker.

Zig has a resource compiler, but would spend several minutes building it first.
"""

import struct

from building.project import VERSION

_ICON, _ICON_GROUP, _VERSION, _MANIFEST = 3, 14, 16, 24
_ENGLISH, _UNICODE = 0x409, 1200


def compiled(icon: bytes, manifest: bytes) -> bytes:
    """`icon` is an .ico file's content."""
    resources = [_resource(0, 0, b"", language=0)]  # marks the file as a 32-bit .res
    group = icon[:6]
    for index in range(int.from_bytes(icon[4:6], "little")):
        form, size, start = struct.unpack_from("<8sII", icon, 6 + 16 * index)
        resources.append(_resource(_ICON, index + 1, icon[start : start + size]))
        group += struct.pack("<8sIH", form, size, index + 1)
    resources += [
        _resource(_ICON_GROUP, "IDI_ICON1", group),  # the name that Qt looks for
        _resource(_VERSION, 1, _version()),
        _resource(_MANIFEST, 1, manifest),
    ]
    return b"".join(resources)


def _resource(kind: int, name: int | str, data: bytes, language: int = _ENGLISH) -> bytes:
    named = _text(name) if isinstance(name, str) else struct.pack("<HH", 0xFFFF, name)
    header = _padded(struct.pack("<HH", 0xFFFF, kind) + named) + struct.pack("<6xH8x", language)
    return _padded(struct.pack("<II", len(data), 8 + len(header)) + header + data)


def _version() -> bytes:
    major, minor, patch = map(int, VERSION.split("."))
    number = (major << 16 | minor, patch << 16)
    windows_nt, application = 0x40004, 1
    fixed = struct.pack(
        "<6I8x2I12x", 0xFEEF04BD, 0x10000, *number, *number, windows_nt, application
    )
    texts = {
        "FileDescription": "Ringstar",
        "FileVersion": VERSION,
        "ProductName": "Ringstar",
        "ProductVersion": VERSION,
        "LegalCopyright": "The Ringstar authors",
    }
    table = _block(f"{_ENGLISH:04X}{_UNICODE:04X}", b"", *(_block(*pair) for pair in texts.items()))
    translation = _block("Translation", struct.pack("<HH", _ENGLISH, _UNICODE))
    parts = (_block("StringFileInfo", b"", table), _block("VarFileInfo", b"", translation))
    return _block("VS_VERSION_INFO", fixed, *parts)


def _block(key: str, value: str | bytes, *children: bytes) -> bytes:
    """A node of the version's tree. A text's length is counted in characters."""
    data, length = (_text(value), len(value) + 1) if isinstance(value, str) else (value, len(value))
    is_text = isinstance(value, str) or not value
    block = _padded(struct.pack("<2xHH", length, is_text) + _text(key)) + data
    for child in children:
        block = _padded(block) + child
    return struct.pack("<H", len(block)) + block[2:]


def _text(text: str) -> bytes:
    return f"{text}\0".encode("utf-16-le")


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
