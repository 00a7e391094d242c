"""The Debian package."""

import gzip
import hashlib
import shutil
import subprocess
from pathlib import Path

import icons
from project import APP_ID, BUILD, DIST, FOLDER, HERE, MIME_TYPE, NOTICES, SUMMARY, VERSION, remove_earlier
from trimming import CARRIED

_WORK = BUILD / "deb"
_STAGE = _WORK / "debian" / "gritdesk"  # where dpkg-shlibdeps expects a package's files
_PROGRAM = _STAGE / "usr" / "lib" / "gritdesk"
_SHARE = _STAGE / "usr" / "share"
_LINUX = HERE / "linux"


def debian_package() -> Path:
    remove_earlier("gritdesk_*.deb")
    shutil.rmtree(_WORK, ignore_errors=True)
    (_STAGE / "DEBIAN").mkdir(parents=True)
    _lay_out_program()
    _lay_out_desktop_files()
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    _write_control_files(architecture)
    path = DIST / f"gritdesk_{VERSION}_{architecture}.deb"
    build = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(_STAGE), str(path)]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return path


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _lay_out_program() -> None:
    shutil.copytree(FOLDER, _PROGRAM, symlinks=True, ignore=shutil.ignore_patterns(NOTICES))
    for path in _files(_PROGRAM / "_internal"):
        path.chmod(0o644)
        if CARRIED.match(path.name):
            path.unlink()  # becomes a dependency, which apt keeps up to date
    (_STAGE / "usr" / "bin").mkdir()
    (_STAGE / "usr" / "bin" / "gritdesk").symlink_to("../lib/gritdesk/gritdesk")
    _put(_SHARE / "doc" / "gritdesk" / "copyright", (FOLDER / NOTICES).read_bytes())
    _put(_SHARE / "man" / "man1" / "gritdesk.1.gz", gzip.compress((_LINUX / "gritdesk.1").read_bytes(), mtime=0))


def _lay_out_desktop_files() -> None:
    for source, place in (
        ("gritdesk.desktop", "applications/gritdesk.desktop"),
        ("mime.xml", "mime/packages/gritdesk.xml"),
        ("metainfo.xml", f"metainfo/{APP_ID}.metainfo.xml"),
    ):
        text = (_LINUX / source).read_text("utf-8").format(app_id=APP_ID, mime_type=MIME_TYPE, summary=SUMMARY)
        _put(_SHARE / place, text.encode())
    theme = _SHARE / "icons" / "hicolor"
    _put(theme / "scalable" / "apps" / "gritdesk.svg", icons.SVG.read_bytes())
    for side in icons.SIDES:
        _put(theme / f"{side}x{side}" / "apps" / "gritdesk.png", icons.png(side).read_bytes())


def _linked_packages() -> str:
    """Reads every binary, so the plugins that Qt opens at run time count too."""
    binaries = [_PROGRAM / "gritdesk", *(path for path in _files(_PROGRAM) if ".so" in path.suffixes)]
    private = sorted({f"-l{path.parent}" for path in binaries})
    _put(_WORK / "debian" / "control", b"Source: gritdesk\n\nPackage: gritdesk\nArchitecture: any\n")
    _put(_WORK / "debian" / "shlibs.local", (_LINUX / "shlibs.local").read_bytes())
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *private, *map(str, binaries)]
    return subprocess.check_output(command, cwd=_WORK, text=True).strip().removeprefix("shlibs:Depends=")


def _write_control_files(architecture: str) -> None:
    files = _files(_STAGE / "usr")
    control = (_LINUX / "control").read_text("utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        kibibytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        linked=_linked_packages(),
        summary=SUMMARY,
    )
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(_STAGE)}\n" for path in files)
    _put(_STAGE / "DEBIAN" / "control", control.encode())
    _put(_STAGE / "DEBIAN" / "md5sums", "".join(sums).encode())
