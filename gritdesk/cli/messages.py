"""Lines for the terminal, in which a user's text can do no harm, and a failed write no more than one error."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TextIO

from gritdesk.render.terminal import harmless
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as an invalid argument


def tell(line: str) -> None:
    print(harmless(line))


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(tr("warning: {warning}", warning=warning))


def complain(line: str) -> None:
    _write(sys.stderr, harmless(f"gritdesk: {line}") + "\n")


@contextmanager
def guarded_output() -> Iterator[None]:
    """Output for a pipe or a file is written at the end, so a failed write cannot stop a command half way."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe its old code page, which lacks the sheets' boxes and many names.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    if sys.stdout and sys.stdout.isatty():
        yield
        return
    output = io.StringIO()
    try:
        with redirect_stdout(output):
            yield
    finally:
        failure = _write(sys.stdout, output.getvalue())
    if failure and failure.errno == errno.ENOSPC:
        raise Refusal(tr("the output could not be written, because the disk is full"))
    if failure and failure.errno not in _READER_LEFT:
        raise Refusal(tr("the output could not be written: {cause}", cause=failure.strerror))


def _write(stream: TextIO | None, text: str) -> OSError | None:
    if stream is None or not text:
        return None
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Otherwise Python tries the rest again at exit, and prints the failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return error
    return None
