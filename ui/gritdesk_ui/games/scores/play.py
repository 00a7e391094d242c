"""The Play tab: pool, powers, conditions and belongings on the left, rolls on the right."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.scores import sources, stats, wording
from gritdesk_rules.games.scores.character import Cover, ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, harm, powers, rest, turns
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import decimal
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.scores.attacks import AttackPanel, DodgePanel
from gritdesk_ui.games.scores.checks import ChecksTable
from gritdesk_ui.games.scores.trackers import add_condition_controls, passing_rows, pool_bars, reflex_choice
from gritdesk_ui.pages.builder.choosing import sections
from gritdesk_ui.pages.game_parts import PartyPanel
from gritdesk_ui.pages.party.members import for_all, key_numbers
from gritdesk_ui.pages.play.belongings import belongings
from gritdesk_ui.pages.play.clock import end_round_button
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import Stepper, button
from gritdesk_ui.widgets.layout import STRETCH, Part, Surface, card, column, grid, row
from gritdesk_ui.widgets.text import RIGHT, Label, set_tip
from gritdesk_ui.widgets.usual import Usual, usual

_COVERS: list[tuple[str, Cover]] = [
    (tr("No cover"), "none"),
    (tr("Simple cover"), "simple"),
    (tr("Deep cover"), "deep"),
]


def play_page(bind: Binder[ScoresCharacter]) -> QWidget:
    left: list[Part] = [_PoolCard(bind).card, _PowersCard(bind).card, (belongings(cast(Binder[Any], bind)), 100)]
    return TwoColumns(left, [(_rolls(bind), 100), _time(bind)], (9, 11))


def _standard(action: Action[ScoresCharacter]) -> Action[ScoresCharacter]:
    return partial(turns.standard_on_sheet, action=action)


def _rolls(bind: Binder[ScoresCharacter]) -> QWidget:
    pages = [
        (tr("Checks"), lambda part: column(ChecksTable(part).layout, STRETCH)),
        (tr("Attack"), lambda part: column(AttackPanel(part).layout, STRETCH)),
        (tr("Dodge"), lambda part: column(DodgePanel(part).layout, reflex_choice(part), STRETCH)),
    ]
    return Surface(sections(bind, tr("Roll"), pages))


def _member(bind: Binder[ScoresCharacter]) -> Built:
    def state(who: ScoresCharacter) -> str:
        return ", ".join(filter(None, (stats.status(who, bind.scene), *map(conditions.label, who.afflictions))))

    return column(pool_bars(bind), key_numbers(bind, 2), bind.paragraph(state, tone="warn"), gap=0)


def party_panel(bind: Binder[Party]) -> PartyPanel:
    steps = ((tr("An hour passes"), partial(rest.pass_hours, hours=1)), (tr("Next day"), rest.next_day))
    buttons = (
        for_all(bind, ScoresCharacter, text, action, lambda who, scene: not stats.is_dead(who, scene))
        for text, action in steps
    )
    return PartyPanel(Surface(row(Label(tr("For all with HEA and GRT"), "small", "muted"), *buttons, STRETCH)), _member)


class _PoolCard:
    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        self._amount = usual(Usual.TAKE_DAMAGE, Stepper(tr("Amount"), 3, 1, 999))
        damage = bind.button(
            tr("Damage"), lambda w, s: harm.take_damage(w, s, self._amount.value()), look="tight", tip=self._dr_tip
        )
        self._amount.field.returnPressed.connect(damage.click)
        heal = bind.button(
            tr("Heal"),
            lambda who, scene: harm.heal(who, scene, self._amount.value()),
            look="tight",
            tip=tr("By a professional or a power. It revives the prone."),
        )
        more = pickers.with_menu(button("…", look="quiet", name=tr("More for the pool")), self._fill)
        self.card = card(
            tr("Pool"),
            pool_bars(bind),
            row(self._amount, damage, heal, more, gap=4),
            passing_rows(bind, self._treat),
            row(*add_condition_controls(bind), STRETCH),
            beside=[bind.label(self._status, "bold", "warn", align=RIGHT)],
            gap=3,
        )

    def _dr_tip(self, who: ScoresCharacter) -> str:
        dr = stats.dr(who)
        return tr("Less DR {dr}: {working}", dr=dr.value, working=dr.working)

    def _status(self, who: ScoresCharacter) -> str:
        return stats.status(who, self._bind.scene) or tr("DR {dr}", dr=stats.dr(who).value)

    def _treat(self, index: int, control: QWidget) -> None:
        self._bind.do(control.accessibleName(), partial(turns.treat_on_sheet, index=index), control)

    def _fill(self, menu: QMenu) -> None:
        amount = self._amount.value()
        actions = (
            (tr("Damage that ignores DR"), partial(harm.take_damage, amount=amount, ignores_dr=True)),
            (tr("Heal past the maximum"), partial(harm.heal, amount=amount, over_maximum=True)),
            (tr("Take a killing blow"), harm.killing_blow),
            (tr("The adventure ends"), harm.end_adventure),
        )
        self._bind.menu_items(menu, actions)


class _PowersCard:
    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        aid = button(tr("Give aid"), look="tight", tip=tr("Restores HEA once for each wound, and stops bleeding."))
        basics = row(
            bind.button(tr("Convert"), powers.convert, look="tight", tip=tr("Free: burn HEA for GRT.")),
            bind.button(
                tr("Run"),
                _standard(powers.run),
                look="tight",
                tip=tr("Move to near range, and dodge better this round."),
            ),
            bind.button(
                tr("Parry"), _standard(powers.parry), look="tight", tip=tr("Roll failed dodges again this round.")
            ),
            pickers.with_menu(aid, self._fill_aid),
            gap=3,
        )
        cover = fields.choice(bind, tr("Seek cover"), _COVERS, lambda who: who.cover, turns.cover_on_sheet, letters=14)
        special = bind.part(lambda who: (sources.powers(who), bind.scene.party_of(who) is not None), self._special)
        self.card = card(tr("Powers"), basics, special, beside=[STRETCH, cover], gap=3)

    def _fill_patients(self, name: str, action: Callable[..., ScoresCharacter], menu: QMenu) -> None:
        members = self._bind.scene.members(self._bind.scene.group_of(self._bind.doc))
        patients = (each for each in members if isinstance(each, ScoresCharacter))
        self._bind.menu_items(menu, [(f"{name}: {each.title}", partial(action, patient=each.id)) for each in patients])

    def _fill_aid(self, menu: QMenu) -> None:
        self._fill_patients(tr("Give aid"), turns.aid_on_sheet, menu)
        self._bind.menu_items(menu, [(tr("Receive aid from someone else"), powers.receive_aid)])

    def _special(self, bind: Binder[ScoresCharacter], key: tuple[tuple[Power, ...], bool]) -> Built:
        held, in_party = key
        cells = [self._power(bind, each, in_party) for each in sorted(held, key=lambda power: power.always_on)]
        return grid(cells, 2, gap=3) if cells else None

    def _power(self, bind: Binder[ScoresCharacter], power: Power, in_party: bool) -> QWidget:
        name = power.shown_name
        use = partial(turns.use_power_on_sheet, power=power)
        tip = f"{wording.power_kind(power, bind.rules)}\n{wording.entry_text(power, bind.rules)}"
        if power.always_on:
            label = Label(f"▲ {name}", "small", "muted", fill=True)
            set_tip(label, tip)
            return label
        text = name if len(name) <= 18 else f"{name[:17]}…"
        if power.cost:
            text = f"{text} · {power.cost}"
        if power.restores and in_party:
            control = button(text, look="tight", name=name, tip=tip)
            return pickers.with_menu(control, partial(self._fill_patients, name, use))
        return bind.button(text, use, look="tight", name=name, tip=tip)


def _time(bind: Binder[ScoresCharacter]) -> QWidget:
    def rest_tip(who: ScoresCharacter) -> str:
        dice = rest.rest_roll(who, bind.scene)
        figures = {"dice": dice, "low": dice.lowest, "high": dice.highest, "average": decimal(f"{dice.average:g}")}
        return tr("Roll {dice} ({low} to {high}, on average {average}) and share it out.", **figures)

    buttons = row(
        usual(Usual.NEXT_TURN, end_round_button(bind, look="tight")),
        bind.button(tr("+1 hour"), partial(rest.pass_hours, hours=1), look="tight"),
        usual(Usual.REST, bind.button(tr("Rest"), rest.rest, look="tight", tip=rest_tip)),
        bind.button(tr("Next day"), rest.next_day, look="tight", tip=tr("A day without rest lowers a die.")),
        gap=3,
    )
    clock = bind.label(rest.clock_text, "small", "muted")
    return Surface(column(buttons, clock, gap=3))
