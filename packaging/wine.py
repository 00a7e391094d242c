"""Runs Windows programs under Wine. As a script it runs Windows' Python: `wine.py -m pytest`."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from host import provide_packages
from project import ROOT
from windows_python import CACHE, PYTHON, conda_environment, provide_python

_ICU = "78"
_PATIENCE = 300  # seconds, for Wine's own tools
_SCRIPT_MINUTES = 90


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path.absolute()))


@dataclass(frozen=True)
class Prefix:
    """One Windows, in a folder."""

    folder: Path

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, **self.settings}

    @property
    def settings(self) -> dict[str, str]:
        return {
            "WINEPREFIX": str(self.folder),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",  # no downloads, no entries in Linux's menu
            "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding
        }

    @contextmanager
    def running(self) -> Iterator["Prefix"]:
        """Starts Wine's own processes first, or they would inherit a program's pipe and hold it open."""
        provide_packages("wine", "wine64", "binutils")
        self.folder.mkdir(parents=True, exist_ok=True)
        self._quietly("wineserver", "--persistent")
        try:
            self._quietly("wine", "wineboot", "--init")
            self._make_windows_10()
            yield self
        finally:
            subprocess.run(["wineserver", "--kill"], env=self.environment)  # this prefix's processes only
            subprocess.run(["wineserver", "--wait"], env=self.environment, timeout=_PATIENCE)

    def call(self, command: Sequence[str | Path], minutes: float, settings: Mapping[str, str]) -> int:
        """Passes the output on through a pipe, since Python cannot start on a file that Wine was handed."""
        with subprocess.Popen(
            ["wine", *command],
            cwd=ROOT,
            env={**self.environment, **settings},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            relay = threading.Thread(target=_relay, args=(process,), daemon=True)
            relay.start()
            try:
                return process.wait(minutes * 60)
            except subprocess.TimeoutExpired:
                sys.exit(f"Wine was stopped after {minutes} minutes")
            finally:
                process.kill()
                relay.join(2)  # a child that lives on may hold the pipe

    def _quietly(self, *command: str) -> None:
        nothing = subprocess.DEVNULL
        subprocess.run(
            command, env=self.environment, stdin=nothing, stdout=nothing, stderr=nothing, timeout=_PATIENCE, check=True
        )

    def _make_windows_10(self) -> None:
        """Supplies what Windows 10 has and Wine 8 lacks. The build refuses to bundle any of it."""
        done = self.folder / "gritdesk-ready"
        system = self.folder / "drive_c" / "windows" / "system32"
        if done.exists():
            return
        self._quietly("wine", "winecfg", "-v", "win10")
        icu = conda_environment(CACHE / "icu", f"icu={_ICU}") / "Library" / "bin"
        for name in (f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
            shutil.copy(icu / name, system)
        exports = subprocess.check_output(["objdump", "-p", icu / f"icuuc{_ICU}.dll"], text=True)
        names = re.findall(rf"\] (u\w+)_{_ICU}$", exports, re.MULTILINE)
        _forwarding_library(system / "icuuc.dll", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in names})
        if not (random := system / "bcryptprimitives.dll").exists():  # for pydantic-core
            _forwarding_library(random, {"ProcessPrng": "advapi32.SystemFunction036"})
        for profile in system.glob("spool/drivers/color/*.icm"):  # Qt would call a function that Wine only names
            profile.unlink()
        for folder in self.folder.glob("drive_c/users/*/*"):
            if folder.is_symlink():  # Documents and the like, which lead to the real home folder
                folder.unlink()
                folder.mkdir()
        done.touch()


def _relay(process: subprocess.Popen[bytes]) -> None:
    while process.stdout and (data := os.read(process.stdout.fileno(), 65536)):
        sys.stdout.buffer.write(data)
        sys.stdout.flush()


def _forwarding_library(path: Path, targets: Mapping[str, str]) -> None:
    with TemporaryDirectory() as place:
        lines = [f"LIBRARY {path.name}", "EXPORTS", *(f"{name} = {target}" for name, target in targets.items())]
        (definition := Path(place, "exports.def")).write_text("\n".join(lines) + "\n")
        subprocess.run(["ld", "-m", "i386pep", "--shared", "-e", "0", "-s", "-o", path, definition], check=True)


def python_settings() -> dict[str, str]:
    return {
        # Without its own folders on the path, PyInstaller only warns and leaves out SQLite.
        "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
        "PYTHONPATH": ";".join(windows_path(ROOT / folder) for folder in ("", "rules", "ui", "resources")),
        "PYTHONPYCACHEPREFIX": r"C:\bytecode",  # Linux's .pyc files in the checkout hold Linux's paths
        "PYTHONUNBUFFERED": "1",
        "WINEQT_QPA_PLATFORM": "offscreen",  # Wine drops QT_ variables, and passes these on without the WINE
    }


def run_python(prefix_name: str, arguments: list[str], minutes: float) -> int:
    provide_python()
    with Prefix(CACHE / f"wine-{prefix_name}").running() as prefix:
        return prefix.call([PYTHON / "python.exe", *arguments], minutes, python_settings())


if __name__ == "__main__":
    sys.exit(run_python("tests", sys.argv[1:], _SCRIPT_MINUTES))
