"""The command line. Its commands, flags, exit codes and JSON are public: see docs/reference/command-line.md."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from gritdesk.cli.names import is_meant_as_a_command
from gritdesk_rules.text.language import tr

_INTERRUPTED = 130  # as a shell reports Ctrl+C


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _main(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _main(arguments: Sequence[str] | None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if sys.platform == "win32":
        from gritdesk.cli.wildcards import expanded

        words = expanded(words)
    if words and (is_meant_as_a_command(words[0]) or any(word.startswith("-") for word in words)):
        if arguments is None:
            _spare_the_collector()
        from gritdesk.cli.language import choose_command_language

        choose_command_language(words)
        from gritdesk.cli.commands import run_command

        return run_command(words)
    return open_window(words)


def _spare_the_collector() -> None:
    """Searching the imported modules for garbage, as they load and again at exit, was a third of a short command."""
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)


def open_window(files: list[str]) -> int:
    """Loads no argument parser and no game, since the window must not wait for them."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in displays):
        print("gritdesk:", tr("there is no display to open the window on; see gritdesk --help"), file=sys.stderr)
        return 2
    from gritdesk_ui.app.entry import run

    return run(files)
