"""The portable archive for Linux or macOS, and the macOS disk image."""

import platform
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from project import APP, DIST, FOLDER, VERSION, remove_earlier

_SYSTEM = "macos" if sys.platform == "darwin" else sys.platform
_STEM = f"gritdesk-{VERSION}-{_SYSTEM}-{platform.machine().lower()}"


def portable_archive() -> Path:
    remove_earlier(f"gritdesk-*-{_SYSTEM}-*")
    path = DIST / f"{_STEM}.tar.gz"
    source = APP if _SYSTEM == "macos" else FOLDER
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(source, source.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def disk_image() -> Path:
    path = DIST / f"{_STEM}.dmg"
    with TemporaryDirectory() as stage:
        subprocess.run(["ditto", APP, Path(stage, APP.name)], check=True)  # keeps the links and the signature
        Path(stage, "Applications").symlink_to("/Applications")
        create = ["hdiutil", "create", "-volname", "GritDesk", "-format", "ULFO", "-srcfolder", stage]
        subprocess.run([*create, str(path)], check=True)
    return path
