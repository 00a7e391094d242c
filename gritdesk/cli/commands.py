"""The commands that need no display."""

import argparse
from importlib import import_module
from typing import NoReturn

from gritdesk import __version__
from gritdesk.cli.language import translating_argparse
from gritdesk.cli.messages import complain, guarded_output
from gritdesk.cli.names import COMMANDS, is_meant_as_a_command
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import did_you_mean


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
    if not words[0].startswith("-") and words[0] not in COMMANDS:
        raise _not_a_command(words[0])
    try:
        with translating_argparse():
            options = _parser(words[0]).parse_args(words)
    except SystemExit:  # argparse has printed the help or the version
        return 0
    if not options.command:
        raise Refusal(tr("give a command; see gritdesk --help"))
    status: int = options.run(options)
    return status


def _not_a_command(word: str) -> Refusal:
    if not is_meant_as_a_command(word):
        return Refusal(tr("give a command; see gritdesk --help"))
    hint = did_you_mean(word, COMMANDS) or "; " + tr("see gritdesk --help")
    return Refusal(tr("there is no command or file '{name}'", name=word[:60]) + hint)


def _parser(wanted: str) -> Parser:
    """Only the module of the command that is wanted is loaded."""
    parser = Parser(
        prog="gritdesk",
        usage="gritdesk [FILE...]\n       gritdesk COMMAND ...",
        description=tr("Character sheets for four games called Grit. With no command, opens the window."),
    )
    parser.add_argument("--version", action="version", version=f"GritDesk {__version__}", help=tr("print the version"))
    commands = parser.add_subparsers(dest="command", title=tr("commands"), prog="gritdesk", metavar="")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=shown(summary), description=shown(summary))
        if name == wanted:
            module = import_module(f"gritdesk.cli.{module_name}")
            command.set_defaults(command=name, run=module.run)
            module.declare(command)
    return parser
