"""Where the frozen app starts."""

import os
import sys

from gritdesk.cli import main
from gritdesk.cli.names import COMMANDS

# The windowed executable on Windows starts with no standard streams.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123 - open until exit

if sys.platform == "linux":
    # The loader has read the bundle's library path by now, and programs that Qt starts must not inherit it.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    # The portal is the bundle's only way to the desktop's file dialogs. Commands need not wait for D-Bus.
    if not set(sys.argv[1:2]) & set(COMMANDS):
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")

sys.exit(main())
