"""What packaging/try-windows does, on the virtual screen that it starts."""

import argparse
import hashlib
import json
import shutil
import subprocess
import uuid
import zipfile
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader

import old_library
from installed import PATIENCE, App, eventually, press, require, take_screenshot, wait_for_window
from project import HERE, NOTICES, ROOT, VERSION
from smoke import check_commands
from windows_packages import INSTALLER, ZIP
from windows_python import PYTHON, provide_python
from wine import Prefix, python_settings, windows_path

SCREENSHOT = ROOT / "build" / "try-windows.png"
NAME = "Жанна Δάφνη"
FILE = "Meine Helden für Freitag/Жанна 李.grit"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\GritDesk"
EXTENSION_KEY = r"HKCU\Software\Classes\.grit"
TYPE_KEY = r"HKCU\Software\Classes\GritDesk.grit"
STILL_RUNNING = 3  # the installer's exit code


class Trial:
    def __init__(self, prefix: Prefix) -> None:
        self.prefix = prefix
        (local,) = prefix.folder.glob("drive_c/users/*/AppData/Local")
        self.library = local / "GritDesk"
        self.program = local / "Programs" / "GritDesk"
        self.shortcut = local.parent / "Roaming/Microsoft/Windows/Start Menu/Programs/GritDesk.lnk"
        self.new_files: dict[Path, bytes] = {}
        documents = local.parent.parent / "Documents"
        command, window_command = (["wine", str(self.program / name)] for name in ("gritdesk-cli.exe", "gritdesk.exe"))
        self.app = App(command, documents, prefix.settings, window_command)

    def wine(self, *words: str | Path) -> subprocess.CompletedProcess[bytes]:
        command = ["wine", *words]
        environment = self.prefix.environment
        return subprocess.run(command, env=environment, input=b"", capture_output=True, timeout=PATIENCE * 3)

    def registry(self, key: str) -> str:
        """The key's values, or nothing if there is no such key."""
        answer = self.wine("reg", "query", key, "/s")
        if b"Unable to find" in answer.stdout:
            return ""
        require(answer.returncode == 0, f"Wine could not read the registry: {answer}")
        return answer.stdout.decode(errors="replace")

    def install(self) -> None:
        self.library.mkdir()
        shutil.copy(old_library.LIBRARY, self.library)
        before = digests(self.library)
        require(self.wine(INSTALLER, "/S").returncode == 0, "the installer failed")
        require(digests(self.library) == before, "the installer changed the library")
        self.new_files = digests(self.program)
        require(self.shortcut.exists(), "there is no entry in the Start menu")
        require((self.program / NOTICES).exists(), "the licences are missing")
        require(VERSION in self.registry(UNINSTALL_KEY), "Windows does not list the app")
        require("GritDesk.grit" in self.registry(EXTENSION_KEY), ".grit is not registered")
        require('gritdesk.exe" "%1"' in self.registry(TYPE_KEY), "nothing opens .grit")
        for program in (INSTALLER, self.program / "gritdesk.exe", self.program / "gritdesk-cli.exe"):
            require(f"ProductVersion\0{VERSION}".encode("utf-16-le") in program.read_bytes(), f"{program}: no version")

    def use_commands(self) -> None:
        check_commands(self.app)
        require(self.app.run("check", r"samples\*.grit").count(": legal") > 1, "a wildcard was not expanded")
        (self.app.folder / FILE).parent.mkdir()
        character = {**self.app.read("samples/soldier.grit"), "name": NAME, "id": str(uuid.uuid4())}
        (self.app.folder / FILE).write_text(json.dumps(character, ensure_ascii=False), "utf-8")
        require(NAME in self.app.run("show", FILE), "piped output is not UTF-8")
        pdf = str(Path(FILE).with_suffix(".pdf"))
        self.app.run("export", FILE, "-o", pdf)
        text = PdfReader(self.app.folder / pdf).pages[0].extract_text()
        require("".join(NAME.split()) in "".join(text.split()), "the PDF lacks the name")

    def use_window(self) -> None:
        with self.app.window("GritDesk"):
            old_library.open_by_name(old_library.HERO)
            old_library.press_print()
            press("No printer", "Escape")
            old_library.play_prepared_fight(SCREENSHOT.with_stem("try-windows-forecast"))
        old_library.check_fight_is_stored(self.app)
        paper = self.prefix.folder / "drive_c" / "printed.ps"
        add_printer = (PYTHON / "python.exe", HERE / "windows" / "add_printer.py", r"C:\printed.ps")
        require(self.prefix.call(add_printer, 5, python_settings()) == 0, "Wine took no printer")
        with self.app.window(NAME, windows_path(self.app.folder / FILE)):
            take_screenshot(SCREENSHOT)
            old_library.open_by_name(old_library.HERO)
            old_library.press_print()
            press("Print", "Return")
            require(eventually(lambda: paper.exists() and b"%%EOF" in paper.read_bytes()), "nothing was printed")
        require(b"%%Page:" in paper.read_bytes(), "the printer got no page")
        require(NAME in [row["name"] for row in self.app.json("library", "list")], "the import was not kept")
        old_library.check_nothing_is_missing(self.app)
        # The windowed program, which has no console, must be able to start its workers too.
        old_library.check_old_party_fights(replace(self.app, command=["wine", str(self.program / "gritdesk.exe")]))

    def upgrade(self) -> None:
        """The installed copy is made to look older, with a file that this version no longer has."""
        (self.program / "_internal" / "of-an-older-version.dll").touch()
        self.wine("reg", "add", UNINSTALL_KEY, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
        older = digests(self.program)
        with self.app.window("GritDesk"):
            require(self.wine(INSTALLER, "/S").returncode == STILL_RUNNING, "the installer ignored the open window")
            require(digests(self.program) == older, "the installer changed a running copy")
        before = digests(self.library)
        require(self.wine(INSTALLER, "/S").returncode == 0, "the upgrade failed")
        require(digests(self.program) == self.new_files, "the upgrade left other files than a new installation has")
        listed = self.registry(UNINSTALL_KEY)
        require(VERSION in listed, f"Windows does not list the new version: {listed}")
        require(digests(self.library) == before, "the upgrade changed the library")

    def uninstall(self) -> None:
        before = digests(self.library)
        self.wine(self.program / "uninstall.exe", "/S")  # hands over to a copy of itself, and returns at once
        require(eventually(lambda: not self.registry(UNINSTALL_KEY)), "Windows still lists the app")
        require(not self.program.exists() and not self.shortcut.exists(), "the uninstaller left files behind")
        require(not self.registry(EXTENSION_KEY) and not self.registry(TYPE_KEY), ".grit is still registered")
        require(digests(self.library) == before, "the uninstaller changed the library")

    def use_zip(self) -> None:
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(place := self.app.folder / "Tragbar Ж")
        portable = replace(self.app, command=["wine", str(place / "gritdesk" / "gritdesk-cli.exe")])
        portable.run("export", FILE, "-o", "portable.pdf")
        old_library.check_nothing_is_missing(portable)

    def upgrade_a_release(self, earlier: Path) -> None:
        """After the others, since it starts again with no library."""
        shutil.rmtree(self.library)
        require(self.wine(earlier, "/S").returncode == 0, "the earlier installer failed")
        version = self.app.run("--version").strip()
        require(VERSION not in version, f"{earlier} is not an earlier release")
        self.app.run("samples", "earlier")
        self.app.run("library", "import", r"earlier\*.grit", windows_path(old_library.FIXTURES / "pack.toml"))
        sheets = {
            row["id"]: self.app.json("library", "show", row["id"], "--json")
            for row in self.app.json("library", "list")
            if row["kind"] == "character"
        }
        with self.app.window("GritDesk"):
            old_library.open_by_name(old_library.HERO)
        before = digests(self.library)
        require(self.wine(INSTALLER, "/S").returncode == 0, "the upgrade failed")
        require(digests(self.program) == self.new_files, "the upgrade left other files than a new installation has")
        require(digests(self.library) == before, "the upgrade changed the library")
        require(VERSION in self.registry(UNINSTALL_KEY), "Windows does not list the new version")
        with self.app.window(old_library.HERO):  # who was open last, as the earlier release noted
            second_launch = self.wine(self.program / "gritdesk.exe", windows_path(self.app.folder / FILE))
            require(second_launch.returncode == 0, f"a second launch failed: {second_launch}")
            wait_for_window(NAME)
        self.app.run("library", "check")
        require(any(self.library.glob("backups/*-format-*")), "the earlier library was not kept")
        for identity, sheet in sheets.items():
            require(holds(self.app.json("library", "show", identity, "--json"), sheet), f"{sheet['name']} has changed")
        print(f"{len(sheets)} characters of {version} are as they were")


def holds(new: object, old: object) -> bool:
    """A later version may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(holds(new.get(key), value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def digests(folder: Path) -> dict[Path, bytes]:
    return {path: hashlib.sha256(path.read_bytes()).digest() for path in folder.rglob("*") if path.is_file()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="try-windows")
    parser.add_argument("--upgrade-from", type=Path, metavar="SETUP.exe", help="the installer of an earlier release")
    earlier = parser.parse_args().upgrade_from
    require(INSTALLER.exists(), "run 'python3 run.py build --windows' first")
    provide_python()  # only to add the printer: the app never sees it
    SCREENSHOT.parent.mkdir(exist_ok=True)
    with TemporaryDirectory() as place, Prefix(Path(place)).running() as prefix:
        trial = Trial(prefix)
        for step in (
            trial.install,
            trial.use_commands,
            trial.use_window,
            trial.upgrade,
            trial.uninstall,
            trial.use_zip,
        ):
            print(step.__name__.replace("_", " "), flush=True)
            step()
        if earlier:
            print(f"upgrade {earlier.name}", flush=True)
            trial.upgrade_a_release(earlier.absolute())
    print(f"The installer works under Wine. Its window: {SCREENSHOT.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
