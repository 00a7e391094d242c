"""HEA, GRT and conditions, as a sheet, a party and an encounter all show them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.scores import stats, wording
from gritdesk_rules.games.scores.character import Affliction, Primed, ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, harm, powers, rolling
from gritdesk_rules.games.scores.content import Condition
from gritdesk_rules.games.scores.targets import GRT, HEA
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.scores.options import options_for
from gritdesk_ui.widgets.inputs.controls import Stepper, button
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.usual import Usual, usual

Treating = Callable[[int, QWidget], object]  # treats the affliction of that index; the control shows any reason


def pool_bars(bind: Binder[ScoresCharacter], is_usual: bool = False) -> QLayout:
    most_hea = bind.once(lambda who: stats.max_hea(who, bind.rules))
    most_grt = bind.once(lambda who: stats.max_grt(who, bind.rules))
    hea = fields.pool(bind, shown(HEA), lambda w: (stats.hea(w, bind.rules), most_hea(w).value), harm.set_hea, "bad")
    grt = fields.pool(bind, shown(GRT), lambda w: (stats.grt(w, bind.rules), most_grt(w).value), harm.set_grt)
    if is_usual:
        usual(Usual.TAKE_DAMAGE, hea)
    bind.tip(hea, lambda who: f"{shown(HEA)}: {most_hea(who).working}")
    bind.tip(grt, lambda who: f"{shown(GRT)}: {most_grt(who).working}")
    return column(row(Label(shown(HEA), "tag"), (hea, 1), gap=2), row(Label(shown(GRT), "tag"), (grt, 1), gap=2), gap=0)


def add_condition_controls(bind: Binder[ScoresCharacter]) -> list[QWidget]:
    x = Stepper(tr("Condition X"), 1, 1, 99)
    add = pickers.add_from_catalog(
        bind,
        Condition,
        lambda who, scene, each: conditions.inflict(who, scene, each, x.value()),
        options_for(bind),
        lambda each: each.shown_description,
        tr("+ Condition"),
    )
    return [add, Label("X", "small", "muted"), x]


def reflex_choice(bind: Binder[ScoresCharacter]) -> QWidget:
    """A standing order, so that play need not stop to ask."""

    def options(_: ScoresCharacter) -> list[tuple[str, int | None]]:
        boosts = enumerate(rolling.boost_steps(bind.rules)[1:], start=1)
        always = ((tr("Dodges and resists: always +{boost}", boost=boost), step) for step, boost in boosts)
        return [(tr("Dodges and resists: ask to boost"), None), (tr("Dodges and resists: never boost"), 0), *always]

    return fields.choice(bind, tr("Boost on dodges and resists"), options, lambda w: w.reflex, fields.assign("reflex"))


def passing_rows(bind: Binder[ScoresCharacter], treat: Treating) -> QWidget:
    """Conditions, and the powers in use."""
    return bind.part(lambda who: (who.afflictions, who.primed), partial(_rows, treat))


def _rows(
    treat: Treating, bind: Binder[ScoresCharacter], now: tuple[tuple[Affliction, ...], tuple[Primed, ...]]
) -> Built:
    afflictions, primed = now
    rows = [_affliction_row(bind, treat, index, each) for index, each in enumerate(afflictions)]
    rows += [_power_row(bind, source, primed) for source in dict.fromkeys(each.source for each in primed)]
    return column(*rows, gap=0) if rows else None


def _affliction_row(bind: Binder[ScoresCharacter], treat: Treating, index: int, affliction: Affliction) -> QLayout:
    condition = affliction.condition
    name = affliction.condition.shown_name
    cure = button(
        tr("Treat"), look="quiet", name=tr("Treat {condition}", condition=name), tip=shown(condition.treatment)
    )
    cure.clicked.connect(lambda: treat(index, cure))
    drop = button("×", look="step", name=tr("Remove {condition}", condition=name), tip=tr("Remove it, at no cost."))
    bind.on_click(drop, drop.accessibleName(), partial(conditions.remove, index=index))
    text = Label(wording.entry_text(condition, bind.rules), "small", "muted", fill=True)
    return row(Label(conditions.label(affliction), "bold", "warn"), text, cure, drop, gap=3)


def _power_row(bind: Binder[ScoresCharacter], source: str, primed: tuple[Primed, ...]) -> QLayout:
    name = source or tr("a power")
    labels = wording.labels(bind.rules)
    text = "; ".join(f"{each.effect.text(labels)} ({shown(each.lasts)})" for each in primed if each.source == source)
    drop = button("×", look="step", name=tr("End {power}", power=name), tip=tr("End it now."))
    bind.on_click(drop, drop.accessibleName(), partial(powers.end_power, source=source))
    return row(Label(name, "bold", "good"), Label(text, "small", "muted", fill=True), drop, gap=3)
