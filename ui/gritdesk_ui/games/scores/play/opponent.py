"""The known opponent: their numbers, and the chances against them at every boost."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import arms, checks, known, rolling
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.rules import attacks
from gritdesk_rules.games.scores.combat.rules.attacks import Attack, Stranger
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.games.scores.trackers import reflex_choice
from gritdesk_ui.widgets.charts.chances import ChanceTable, Grid
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import captioned, column, row
from gritdesk_ui.widgets.text import no_mnemonic


def opponent_fold(bind: Binder[ScoresCharacter]) -> QLayout:
    def typed(field: str, name: str, placeholder: str) -> tuple[QLayout, int]:
        store = partial(known.note, field=field)
        control = fields.checked_text(bind, name, lambda who: getattr(who.opponent, field), store, placeholder)
        return captioned(name, control), 1

    dr = fields.number(bind, tr("Their DR"), lambda who: who.opponent.dr, partial(known.note, field="dr"))
    answering = fields.switch(
        bind,
        tr("They began it"),
        lambda who: who.opponent.answering,
        partial(known.note, field="answering"),
        tip=tr("Ties go to whoever began it."),
    )
    bestiary = with_menu(button(tr("From the bestiary…"), look="tight"), partial(_fill_bestiary, bind))
    chances = ChanceTable(tr("Chances by boost"))
    bind.watch(partial(_chances, bind), chances.show_grid)
    return column(
        row(typed("com", tr("Their COM"), "d8+1"), typed("mov", tr("Their MOV"), "d8"), captioned(tr("Their DR"), dr)),
        row(typed("damage", tr("Their damage"), "d6"), typed("tags", tr("Their tags"), tr("none"))),
        chances,
        row(typed("rivals", tr("Rivals in a contest"), "d8, d6+1, 7"), answering),
        row((reflex_choice(bind), 1), bestiary),
        gap=3,
    )


def _fill_bestiary(bind: Binder[ScoresCharacter], menu: QMenu) -> None:
    for each in sorted(bind.scene.catalog(Opponent), key=lambda opponent: opponent.shown_name):
        action = partial(known.face, opponent=each)
        menu.addAction(no_mnemonic(each.shown_name), partial(bind.do, tr("Known opponent"), action))


def _chances(bind: Binder[ScoresCharacter], who: ScoresCharacter) -> Grid:
    """With two dice, both are boosted."""
    steps = rolling.boost_steps(bind.rules)
    headings = (tr("No boost"), *(f"+{each}" for each in steps[1:]))
    situations = [Situation(boosts=(each, each)) for each in steps]
    fighter = view_of(who, bind.scene)
    rows = []
    try:
        dodge = checks.read_rival(who.opponent.mov)
        for weapon in who.weapons or (None,):
            arm = arms.bare_arm(who, bind.scene, weapon)
            swings = (attacks.swing_of(fighter, arm, Attack(situation=each)) for each in situations)
            name = weapon.shown_name if weapon else tr("Unarmed")
            rows.append((name, tuple(attacks.hit_chance(each, Stranger(""), dodge) for each in swings)))
        swing = checks.read_rival(who.opponent.com)
        dodges = (attacks.dodge_of(fighter, each) for each in situations)
        rows.append((tr("Dodge"), tuple(1 - attacks.hit_chance(swing, fighter, each) for each in dodges)))
    except Refusal:
        pass  # a score has no die yet, so there are only the rows before it
    return Grid(headings, tuple(rows))
