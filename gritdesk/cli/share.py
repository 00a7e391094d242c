"""`gritdesk share`."""

import argparse
from pathlib import Path

from gritdesk.cli import marks
from gritdesk.files.disk import about
from gritdesk.files.share_code import code_of


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    marks.declare(parser)


def run(options: argparse.Namespace) -> int:
    for bundle in marks.opened(options.file, options.with_marks):
        with about(options.file):
            code = code_of(bundle)
        print(code)
    return 0
