"""The system that the build runs on."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from project import ROOT

IS_DEBIAN = Path("/etc/debian_version").exists() and bool(shutil.which("dpkg-deb"))


def provide_build_packages() -> None:
    """What the build needs beyond what run.py installs to run the app."""
    if not IS_DEBIAN:
        return
    sys.path.append(str(ROOT))
    from run import apt_install, loads

    present = {
        "dpkg-dev": bool(shutil.which("dpkg-shlibdeps")),
        "libcups2": loads("libcups.so.2"),
    }
    if sys.base_prefix == "/usr":  # Debian's Python comes without its shared library
        present[f"libpython3.{sys.version_info.minor}"] = loads(sysconfig.get_config_var("INSTSONAME"))
    if (missing := [name for name, found in present.items() if not found]) and not apt_install(missing):
        sys.exit(f"The build needs these packages: {' '.join(missing)}")


def comes_from_system(library: Path) -> bool:
    """A Python with a prefix of its own, such as conda's, may bring libraries that the system lacks."""
    prefixes = {sys.prefix, sys.base_prefix} - {"/usr"}
    return not any(library.resolve().is_relative_to(Path(each).resolve()) for each in prefixes)


def debian_package_of(library: Path) -> str | None:
    # dpkg knows a file by one of /lib and /usr/lib, so match the end of its path.
    pattern = "*/" + "/".join(library.resolve().parts[-2:])
    answer = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    return answer.stdout.partition(":")[0] or None
