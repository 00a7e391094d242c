"""`gritdesk odds scores`."""

from collections.abc import Mapping
from typing import Any

from gritdesk_rules.dice.odds import Flag, OddsCommand, whole
from gritdesk_rules.games.scores.combat import throws
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.notation import read_die
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    if (flags["need"] is None) == (flags["vs"] is None):
        raise Refusal(tr("give either --need or --vs"))
    if flags["advantage"] and flags["disadvantage"]:
        raise Refusal(tr("--advantage and --disadvantage cancel; give one at most"))
    throw = Throw("", flags["die"], (("bonus", flags["bonus"]),), flags["advantage"] - flags["disadvantage"])
    if flags["vs"] is None:
        success = throws.chance_to_meet(throw, flags["need"])
    else:
        success = throws.chance_to_beat(throw, [Throw("", flags["vs"])])
    return {"success": success, "failure": 1 - success}


COMMAND = OddsCommand(
    (
        Flag("die", tr("the score's die"), read_die, required=True),
        Flag("need", tr("the total needed, for a check"), whole(-999, 999)),
        Flag("vs", tr("the rival's die, for a contest that you begin"), read_die),
        Flag("bonus", tr("everything added: flat bonus, help and boost"), whole(-999, 999), default=0),
        Flag("advantage", tr("roll twice and keep the higher")),
        Flag("disadvantage", tr("roll twice and keep the lower")),
    ),
    _command,
)
