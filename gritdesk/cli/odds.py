"""`gritdesk odds`: each game declares its own flags."""

import argparse
import json
from collections.abc import Callable

from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.words import percent


def _reader(read: Callable[[str], object]) -> Callable[[str], object]:
    def checked(text: str) -> object:
        try:
            return read(text)
        except (ValueError, Refusal) as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def declare(parser: argparse.ArgumentParser) -> None:
    choices = parser.add_subparsers(dest="game", required=True, metavar="GAME")
    for game in games().values():
        options = choices.add_parser(game.id, help=game.name)
        options.add_argument("--json", action="store_true")
        for flag in game.odds.flags:
            if flag.read:
                options.add_argument(
                    f"--{flag.name}",
                    type=_reader(flag.read),
                    required=flag.required,
                    default=flag.default,
                    help=flag.help,
                )
            else:
                options.add_argument(f"--{flag.name}", action="store_true", help=flag.help)


def run(options: argparse.Namespace) -> int:
    given = vars(options)
    outcomes = games()[given["game"]].odds.outcomes(given)
    if given["json"]:
        print(json.dumps({"outcomes": outcomes}, indent=2))
        return 0
    width = max(map(len, outcomes))
    for label, chance in outcomes.items():
        print(f"{label:<{width}}  {percent(chance):>6}")
    return 0
