"""Checks the files that entries name."""

import re
import struct
from functools import partial
from pathlib import PurePosixPath

from starcore.model.entries import Asset
from starcore.model.findings import Severity
from starcore.model.names import did_you_mean
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.sources.files import ZIP_AGAIN, composed, leaves_pack
from starcore.packs.sources.pack import Pack

LONGEST_SIDE = 8192
_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"IEND\xaeB`\x82"
_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z0-9]{2,4}$")


def icon(node: Node, pack: Pack, report: Report) -> str | Asset:
    text: str = node.value
    if not _LOOKS_LIKE_A_PATH.search(text):
        return text
    # A check must catch the lost icon, but it is no reason to keep a player from their game.
    return asset(node, pack, report, picture=True, if_missing="error" if report.thorough else "warning")


def asset(node: Node, pack: Pack, report: Report, *, picture: bool, if_missing: Severity = "warning") -> Asset:
    """Pictures and sounds are often made after the text that names them, so by default a pack loads without."""
    assert pack.files
    name = PurePosixPath(composed(node.value)).as_posix()
    if leaves_pack(name):
        report.error(node, "outside-pack", f"`{name}` leads outside the pack", "give a path from the pack's own folder")
    elif picture and not name.lower().endswith(".png"):
        report.error(node, "bad-picture", f"`{name}` is not a PNG", "save the picture as a PNG")
    elif name not in pack.files.sizes:
        _report_missing(node, name, pack, report, if_missing)
    elif picture:
        _check_picture(node, name, pack, report)
    return asset_of(pack, name)


def asset_of(pack: Pack, name: str) -> Asset:
    return Asset(pack.id, name, partial(_read, pack, name))


def _read(pack: Pack, name: str) -> bytes:
    assert pack.files
    try:
        return pack.files.read(name)
    finally:
        pack.files.close()


def _report_missing(node: Node, name: str, pack: Pack, report: Report, severity: Severity) -> None:
    assert pack.files
    ending = PurePosixPath(name).suffix
    if right := pack.by_folded_name.get(name.replace("\\", "/").casefold()):
        message = f"`{name}` would not be found on every system: letter case and slashes must match"
        report.error(node, "file-name", message, f"write `{right}`")
    elif not name.isascii() and any(it.endswith(ending) for it in pack.files.in_local_code_page):
        message = f"`{name}` cannot be found, since the names in this zip are in another encoding than UTF-8"
        report.error(node, "zip-encoding", message, ZIP_AGAIN)
    else:
        near = did_you_mean(name, pack.names) if len(pack.names) < 1000 else None
        hint = "; or ".join(filter(None, (near, pack.files.encoding_hint(name)))) or None
        report.error(node, "missing-file", f"the pack has no file `{name}`", hint, severity=severity)


def _check_picture(node: Node, name: str, pack: Pack, report: Report) -> None:
    assert pack.files
    if name in pack.whole_pictures:
        return
    try:
        # Playing reads only the head. A check also finds a file that was cut short.
        data = pack.files.read(name, -1 if report.thorough else 24)
    except OSError as error:
        report.warn(node, "bad-picture", f"`{name}` cannot be read: {error.strerror or error}")
        return
    if len(data) < 24 or not data.startswith(_PNG_START):
        report.warn(node, "bad-picture", f"`{name}` cannot be read as a PNG", "save the picture again, as a PNG")
    elif max(size := struct.unpack(">II", data[16:24])) > LONGEST_SIDE:
        report.error(node, "limit", f"`{name}` is {size[0]:,}×{size[1]:,} px; the limit is {LONGEST_SIDE:,} px a side")
    elif _PNG_END in data:
        pack.whole_pictures.add(name)
    elif report.thorough:
        report.warn(node, "bad-picture", f"`{name}` is cut short", "copy or save the picture again")
