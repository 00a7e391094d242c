"""Builds the app into dist/, with a portable archive and this system's installer."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from archives import disk_image, portable_archive, windows_installer
from deb import debian_package
from host import IS_DEBIAN, provide_build_packages
from project import BUILD, DIST, FOLDER, HERE, NOTICES


def freeze() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    places = [f"--distpath={DIST}", f"--workpath={BUILD}"]
    # --clean empties PyInstaller's cache, which by default all of a user's projects share.
    environment = {**os.environ, "PYINSTALLER_CONFIG_DIR": str(BUILD / "cache")}
    subprocess.run([*command, *places, str(HERE / "gritdesk.spec")], check=True, env=environment)
    shutil.copy(BUILD / NOTICES, FOLDER)


def installer() -> Path | None:
    if IS_DEBIAN:
        return debian_package()
    return {"win32": windows_installer, "darwin": disk_image}.get(sys.platform, lambda: None)()


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="make dist/gritdesk and no archive or installer")
    options = parser.parse_args()
    os.umask(0o022)  # the packages keep the files' modes, and every user must be able to read them
    provide_build_packages()
    freeze()
    print(FOLDER)
    if not options.folder_only:
        for path in filter(None, (portable_archive(), installer())):
            print(f"{path}  {path.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed: {error}")
