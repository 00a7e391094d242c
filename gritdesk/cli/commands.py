"""The commands that need no display."""

import argparse
from importlib import import_module
from typing import NoReturn

from gritdesk import __version__
from gritdesk.cli import COMMANDS
from gritdesk.cli.messages import complain, guarded_output
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def run_command(words: list[str]) -> int:
    try:
        with guarded_output():
            return _run(words)
    except Refusal as refusal:
        complain(str(refusal))
        return 2


def _run(words: list[str]) -> int:
    try:
        options = _parser(words[0]).parse_args(words)
    except SystemExit:  # argparse has printed the help or the version
        return 0
    if not options.command:
        raise Refusal(tr("give a command; see gritdesk --help"))
    status: int = options.run(options)
    return status


def _parser(wanted: str) -> Parser:
    """Only the module of the command that is wanted is loaded."""
    parser = Parser(
        prog="gritdesk",
        usage="gritdesk [FILE...]\n       gritdesk COMMAND ...",
        description="Character sheets for four games called Grit. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"GritDesk {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", prog="gritdesk", metavar="")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name == wanted:
            module = import_module(f"gritdesk.cli.{module_name}")
            command.set_defaults(command=name, run=module.run)
            module.declare(command)
    return parser
