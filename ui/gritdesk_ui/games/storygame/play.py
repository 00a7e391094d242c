"""The Play tab: Plot Armor, wounds and Grit on the left, the d20 rolls on the right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.scene import Action
from gritdesk_rules.core.words import percent, signed
from gritdesk_rules.storygame import derived, play, tables, upkeep
from gritdesk_rules.storygame.character import Protagonist
from gritdesk_rules.storygame.d20 import Test
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.clock import end_round_button, night_buttons
from gritdesk_ui.pages.members import key_numbers
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs import Stepper, button, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, card, column, grid, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph
from gritdesk_ui.widgets.trackers import Box, Look, TileButton

_TOKENS_IN_VIEW = 6


def play_page(bind: Binder[Protagonist]) -> QWidget:
    modifier = Stepper("Situational modifier", 0, -20, 20, signed=True)
    bind.follow(modifier)
    return TwoColumns(
        [_plot_armor(bind), _grit(bind), _wounds(bind)], [_combat(bind, modifier), _saves(bind, modifier)], (9, 10)
    )


def _bar(bind: Binder[Protagonist]) -> QWidget:
    bar = fields.pool(
        bind, "Plot Armor", lambda who: (derived.plot_armor(who), derived.max_plot_armor(who)), upkeep.set_plot_armor
    )
    return bind.tip(bar, lambda who: f"Plot Armor. The maximum: {derived.number(who, 'Plot Armor').working}")


def member_panel(bind: Binder[Protagonist]) -> Built:
    award = bind.on_click(button("Award", look="tight", name="Award Grit"), "Award Grit", upkeep.award_grit)
    grit = row(bind.label(lambda who: f"{who.grit} Grit", "bold"), award)
    status = bind.paragraph(derived.status, tone="warn")
    return column(Label("Plot Armor", "tag", "muted"), _bar(bind), key_numbers(bind, 2), grit, status, gap=0)


def _plot_armor(bind: Binder[Protagonist]) -> QWidget:
    amount = Stepper("Amount", 3, 1, 999)

    def fill(menu: QMenu) -> None:
        who = bind.doc
        bind.menu_items(
            menu,
            [
                (f"{each}: {upkeep.recovery_dice(who, False)}", partial(upkeep.recover, reason=each))
                for each in tables.DEALINGS
            ],
        )
        trigger = (who.calling.trigger if who.calling else "") or "The class's own trigger"
        bind.menu_items(
            menu,
            [
                (
                    f"{upkeep.recovery_dice(who, True)}: {trigger}",
                    partial(upkeep.recover, reason=trigger, class_trigger=True),
                )
            ],
        )

    def fate(part: Binder[Protagonist], state: tuple[str, bool]) -> Built:
        turn = part.button("End my turn", upkeep.end_turn) if state[0] == "flare" or state[1] else None
        back = part.button("Back on their feet", upkeep.come_round, tip="The GM's decision.") if state[0] else None
        return row(turn, back, STRETCH) if turn or back else None

    damage = bind.button("Take damage", lambda who, scene: play.take_damage(who, scene, amount.value()))
    recover = with_menu(
        button("Recover…", name="Recover", tip="Time restores none. Dealings outside the party do."), fill
    )
    return card(
        "Plot Armor",
        _bar(bind),
        row(amount, damage, STRETCH, recover),
        bind.part(lambda who: (who.fate, who.guard is not None), fate),
        beside=[bind.label(derived.status, "bold", "warn", align=RIGHT)],
    )


def _grit(bind: Binder[Protagonist]) -> QWidget:
    def token(number: int) -> QWidget:
        box = bind.painted(
            Box(f"Grit token {number}", "accent", str(number), 34, mark="●"), lambda who: who.grit >= number
        )
        return bind.on_click(box, "Correct Grit", lambda who, _: who.but(grit=number - (who.grit == number)))

    award = bind.on_click(button("GM award", name="Award Grit"), "Award Grit", upkeep.award_grit)
    return card(
        "Grit",
        row(*map(token, range(1, _TOKENS_IN_VIEW + 1)), STRETCH, award, gap=1),
        row(end_round_button(bind), *night_buttons(bind), gap=4),
        beside=[bind.label(lambda who: f"{who.grit} to spend on re-rolls", "bold", "accent", align=RIGHT)],
    )


def _wounds(bind: Binder[Protagonist]) -> QWidget:
    def line(part: Binder[Protagonist], index: int) -> QLayout:
        title = f"Wound {index + 1}"
        name = fields.text(
            part, title, lambda w: w.wounds[index].name, lambda w, s, text: upkeep.change_wound(w, s, index, name=text)
        )
        left = fields.number(
            part,
            f"{title} duration",
            lambda w: w.wounds[index].duration,
            lambda w, s, n: upkeep.change_wound(w, s, index, duration=n),
            0,
            9999,
        )
        return row((name, 1), left)

    def lines(part: Binder[Protagonist], count: int) -> Built:
        return column(*(line(part, index) for index in range(count)), gap=3) if count else Paragraph("Unhurt.")

    add = bind.on_click(button("+ Add", look="quiet", name="Add a wound"), "Add a wound", upkeep.add_wound)
    return card(
        "Wounds",
        bind.part(lambda who: len(who.wounds), lines),
        beside=[Label("count each down to heal it", "small", "muted", fill=True), add],
    )


def _combat(bind: Binder[Protagonist], modifier: Stepper) -> QWidget:
    rating, damage = Stepper("Attack Rating", 12, 1, 60), line_edit("Their damage", "d6", "d8+1")
    bind.follow(rating)

    def foe() -> play.Foe:
        return play.Foe(rating.value(), damage.text())

    def line(
        name: str, caption: Callable[[Protagonist], str], test: Callable[..., Test], action: Callable[..., Protagonist]
    ) -> QLayout:
        control = bind.button(name, lambda w, s: action(w, s, foe(), modifier.value()), look="primary")
        control.setFixedWidth(theme.px(118))
        bind.watch(lambda who: f"{name} {caption(who)}", control.setText)
        bar = bind.odds(
            lambda w: test(w, bind.scene, foe(), modifier.value()).chances(), f"{name} chances", rows=2, across=2
        )
        return row(control, (bar, 1), gap=8)

    damage.textEdited.connect(bind.refresh)
    return card(
        "Combat",
        row(
            captioned("Attack Rating", rating),
            (captioned("Their damage", damage), 1),
            captioned("Modifier, any roll", modifier),
            gap=10,
        ),
        line("Defend", lambda who: signed(derived.defense(who, bind.rules).value), play.defense_test, play.defend),
        line("Attack", lambda who: signed(who.attack_bonus), play.attack_test, play.attack),
        beside=[
            bind.label(lambda who: f"DEF: {derived.defense(who, bind.rules).working}", "small", "muted", align=RIGHT)
        ],
    )


def _saves(bind: Binder[Protagonist], modifier: Stepper) -> QWidget:
    damage, magical = line_edit("Damage on a failed save", placeholder="Damage if failed"), check_box("Magical")

    def tile(name: str, test: Callable[..., Test], action: Action[Protagonist]) -> QWidget:
        def state(who: Protagonist) -> tuple[Look, str]:
            try:
                found = test(who, bind.scene, name, modifier.value())
            except Refusal:
                return Look(name, "", "–"), ""
            return Look(name, percent(found.chance), str(found.target.value)), f"d20 at or under {found.target.working}"

        now = bind.once(state)
        return bind.wire(
            bind.painted(TileButton(f"Roll {name}", 60), lambda who: now(who)[0]),
            f"Roll {name}",
            action,
            lambda who: now(who)[1],
        )

    def save(name: str) -> QWidget:
        return tile(
            name,
            play.save_test,
            lambda w, s: play.make_save(w, s, name, damage.text(), magical.isChecked(), modifier.value()),
        )

    def ability(name: str) -> QWidget:
        return tile(name, play.ability_test, lambda w, s: play.check_ability(w, s, name, modifier.value()))

    damage.textEdited.connect(bind.refresh)
    checks = Label("Ability checks (assumed rule)", "small", "muted")
    return card(
        "Saves",
        row(*map(save, tables.SAVES), gap=3),
        checks,
        grid(map(ability, tables.ABILITIES), 3, gap=3),
        beside=[(damage, 1), magical],
        gap=4,
    )
