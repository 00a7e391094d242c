import os
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module

from benchmarks import measuring

NAMES = ("clicks", "building", "paper", "odds", "forecast", "advice", "start", "opening", "growth", "packs")


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"no benchmark {', '.join(unknown)}; there are {', '.join(NAMES)}")
    if len(names) != 1:
        # Each in a process of its own, so that none warms or fattens another.
        return max(subprocess.call([sys.executable, "-m", "benchmarks", each]) for each in names or NAMES)
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        if not shutil.which("xvfb-run"):
            sys.exit("the benchmarks need a display, or xvfb-run")
        return subprocess.call(
            ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24 -noreset", sys.executable, "-m", "benchmarks", *names]
        )
    with tempfile.TemporaryDirectory() as home:
        os.environ["GRITDESK_HOME"] = home
        import_module(f"benchmarks.{names[0]}").run()
    return int(bool(measuring.missed))


sys.exit(main(sys.argv[1:]))
