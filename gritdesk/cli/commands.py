"""The commands that need no display."""

import argparse
import io
import json
import sys
import time
from pathlib import Path
from typing import NoReturn

from gritdesk import __version__
from gritdesk.render.terminal import harmless, sheet_text
from gritdesk_rules.core.errors import Refusal


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def complain(refusal: Refusal) -> None:
    print(harmless(f"gritdesk: {refusal}"), file=sys.stderr)


def run_command(words: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = _parser().parse_args(words)
        if not options.command:
            raise Refusal("give a command; see gritdesk --help")
        status: int = options.run(options)
    except Refusal as refusal:
        complain(refusal)
        return 2
    sys.stdout.flush()
    return status


def _parser() -> Parser:
    parser = Parser(
        prog="gritdesk",
        usage="gritdesk [FILE...]\n       gritdesk COMMAND ...",
        description="Character sheets for four games called Grit. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"GritDesk {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", prog="gritdesk", metavar="")

    samples = commands.add_parser("samples", help="write the samples as .grit files")
    samples.add_argument("folder", type=Path, metavar="DIR")
    samples.set_defaults(run=_samples)

    check = commands.add_parser("check", help="exit 0 if legal, 1 if a rule is broken, 2 if unreadable")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    check.set_defaults(run=lambda options: max([_check(path) for path in options.files]))

    show = commands.add_parser("show", help="print a sheet")
    show.add_argument("file", type=Path, metavar="FILE")
    show.add_argument("--json", action="store_true")
    show.set_defaults(run=_show)

    export = commands.add_parser("export", help="write sheets as .pdf, .png, .md or .grit")
    export.add_argument("files", type=Path, nargs="+", metavar="FILE")
    export.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="the default follows the locale")
    export.set_defaults(run=_export)

    odds = commands.add_parser("odds", help="the exact chances of a roll", add_help=False)
    odds.add_argument("-h", "--help", action="store_true")
    odds.add_argument("words", nargs=argparse.REMAINDER)
    odds.set_defaults(run=_odds)
    return parser


def _samples(options: argparse.Namespace) -> int:
    from gritdesk.files.bundle import Bundle, bundle_of
    from gritdesk.files.disk import about, file_name, write_whole
    from gritdesk.files.grit import SUFFIX, write_grit
    from gritdesk.library.managing import all_samples
    from gritdesk_rules.registry import games

    with about(options.folder):
        options.folder.mkdir(parents=True, exist_ok=True)
    samples = Bundle(tuple(all_samples(games())))
    for sample in samples.documents:
        path = options.folder / file_name(sample.title.lower().removeprefix("the ").replace(" ", "-"), SUFFIX)
        write_whole(path, write_grit(bundle_of(sample, samples.scene(), samples.pictures.get)))
        print(path)
    return 0


def _check(path: Path) -> int:
    from gritdesk.files.opening import open_file

    try:
        bundle = open_file(path)
    except Refusal as refusal:
        complain(refusal)
        return 2
    scene = bundle.scene()
    found = [(each, problem) for each in scene.members(bundle.main) for problem in scene.problems(each)]
    legal = not any(problem.counts for _, problem in found)
    print(harmless(f"{path}: {'legal' if legal else 'not legal'}"))
    for character, problem in found:
        if problem.kind != "optional":
            print(harmless(f"  {character.title}: {'waived' if problem.waived else problem.kind}: {problem.text}"))
    return 0 if legal else 1


def _show(options: argparse.Namespace) -> int:
    from gritdesk.files.opening import open_file
    from gritdesk.render.facts import facts_of
    from gritdesk_rules.core.compose import sheet_of

    bundle = open_file(options.file)
    scene = bundle.scene(time.time())
    if options.json:
        print(json.dumps(facts_of(bundle.main, scene), indent=2))
    else:
        print(sheet_text(sheet_of(bundle.main, scene)), end="")
    return 0


def _export(options: argparse.Namespace) -> int:
    from gritdesk.cli.export import export

    for warning in export(options):
        print(harmless(f"gritdesk: warning: {warning}"), file=sys.stderr)
    return 0


def _odds(options: argparse.Namespace) -> int:
    from gritdesk.cli.odds import print_odds

    print_odds(Parser(prog="gritdesk odds"), ["--help"] * options.help + options.words)
    return 0
