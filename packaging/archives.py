"""The portable archive, the Windows installer and the macOS disk image."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from project import APP, DIST, FOLDER, HERE, ICONS, MIME_TYPE, VERSION

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_STEM = f"gritdesk-{VERSION}-{_SYSTEM}-{platform.machine().lower()}"


def portable_archive() -> Path:
    if _SYSTEM == "windows":
        return Path(shutil.make_archive(str(DIST / _STEM), "zip", DIST, FOLDER.name))
    path, source = DIST / f"{_STEM}.tar.gz", APP if _SYSTEM == "macos" else FOLDER
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(source, source.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def windows_installer() -> Path | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    if not (compiler := shutil.which("iscc") or shutil.which("iscc", path=usual)):
        print("No installer was made, because Inno Setup 6 is not installed.", file=sys.stderr)
        return None
    values = {"Version": VERSION, "Folder": FOLDER, "Icons": ICONS, "MimeType": MIME_TYPE}
    defines = [f"/D{name}={value}" for name, value in values.items()]
    script = HERE / "windows" / "gritdesk.iss"
    subprocess.run([compiler, "/Q", f"/O{DIST}", f"/F{_STEM}-setup", *defines, str(script)], check=True)
    return DIST / f"{_STEM}-setup.exe"


def disk_image() -> Path:
    path = DIST / f"{_STEM}.dmg"
    with TemporaryDirectory() as stage:
        subprocess.run(["ditto", APP, Path(stage, APP.name)], check=True)  # keeps the links and the signature
        Path(stage, "Applications").symlink_to("/Applications")
        create = ["hdiutil", "create", "-volname", "GritDesk", "-format", "ULFO", "-srcfolder", stage]
        subprocess.run([*create, str(path)], check=True)
    return path
