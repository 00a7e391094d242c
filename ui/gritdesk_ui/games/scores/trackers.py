"""HEA, GRT and conditions, as a sheet, a party and an encounter all show them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.scores import pools, wording
from gritdesk_rules.games.scores.character import ScoresCharacter, ScoresCondition
from gritdesk_rules.games.scores.combat import conditions, harm, rolling
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.targets import GRT, HEA
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.parts import ConditionHooks, Move
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.usual import Usual, usual


def hea_of(bind: Binder[ScoresCharacter], who: ScoresCharacter) -> tuple[int, int]:
    fighter = view_of(who, bind.scene)
    return fighter.hea, fighter.max_hea


def grt_of(bind: Binder[ScoresCharacter], who: ScoresCharacter) -> tuple[int, int]:
    fighter = view_of(who, bind.scene)
    return fighter.grt, fighter.max_grt


def explain_maxima(bind: Binder[ScoresCharacter], hea: QWidget, grt: QWidget) -> None:
    def workings(who: ScoresCharacter) -> tuple[str, str]:
        return pools.max_hea(who, bind.rules).working, pools.max_grt(who, bind.rules).working

    both = bind.per_build(workings, lambda who: (who.conditions, who.scars))
    bind.tip(hea, lambda who: f"{shown(HEA)}: {both(who)[0]}")
    bind.tip(grt, lambda who: f"{shown(GRT)}: {both(who)[1]}")


def pool_bars(bind: Binder[ScoresCharacter], is_usual: bool = False) -> QLayout:
    hea = fields.pool(bind, shown(HEA), partial(hea_of, bind), harm.set_hea, "bad")
    grt = fields.pool(bind, shown(GRT), partial(grt_of, bind), harm.set_grt)
    if is_usual:
        usual(Usual.TAKE_DAMAGE, hea)
    explain_maxima(bind, hea, grt)
    return column(row(Label(shown(HEA), "tag"), (hea, 1), gap=2), row(Label(shown(GRT), "tag"), (grt, 1), gap=2), gap=0)


def condition_hooks(bind: Binder[ScoresCharacter], treat: Callable[..., Any]) -> ConditionHooks:
    """`treat` is an action that also takes the `identity` of a row."""

    def moves(row: ScoresCondition) -> Sequence[Move]:
        if not row.condition:
            return ()
        name = tr("Treat {condition}", condition=row.shown_name)
        return [Move(tr("Treat"), partial(treat, identity=row.id), shown(row.condition.treatment), name=name)]

    def text(row: ScoresCondition) -> str:
        return wording.with_x(wording.entry_text(row.condition, bind.rules), row.x) if row.condition else ""

    return ConditionHooks(
        inflict=lambda condition, x: partial(conditions.inflict, condition=condition, x=x),
        label=lambda row: row.label if row.condition else row.shown_name,
        text=text,
        moves=moves,
    )


def reflex_choice(bind: Binder[ScoresCharacter]) -> QWidget:
    """A standing order, so that play need not stop to ask."""

    def options(_: ScoresCharacter) -> list[tuple[str, int | None]]:
        boosts = enumerate(rolling.boost_steps(bind.rules)[1:], start=1)
        always = ((tr("Dodges and resists: always +{boost}", boost=boost), step) for step, boost in boosts)
        return [(tr("Dodges and resists: ask to boost"), None), (tr("Dodges and resists: never boost"), 0), *always]

    return fields.choice(bind, tr("Boost on dodges and resists"), options, lambda w: w.reflex, fields.assign("reflex"))
