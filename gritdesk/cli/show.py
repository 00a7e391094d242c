"""`gritdesk show`."""

import argparse
import json
import time
from pathlib import Path

from gritdesk.cli import marks
from gritdesk.render.facts import facts_of
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true")
    marks.declare(parser)


def run(options: argparse.Namespace) -> int:
    bundles = marks.opened(options.file, options.with_marks)
    if options.json and bundles[1:]:
        raise Refusal(f"{options.file}: it carries {len(bundles)} files, and --json shows one")
    for bundle in bundles:
        scene = bundle.scene(time.time())
        print(
            json.dumps(facts_of(bundle.main, scene), indent=2)
            if options.json
            else sheet_text(sheet_of(bundle.main, scene))
        )
    return 0
