"""The builder's Ability scores step: rolling the abilities, and the numbers that a class gives."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building, checklist
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameCharacter
from gritdesk_rules.games.storygame.combat.d20 import RollUnder
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed, percent
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.widgets.inputs.controls import button, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, captioned, card, column, grid, holder, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph
from gritdesk_ui.widgets.usual import Usual, usual

_USES = (
    tr("Lifting, climbing and forcing doors"),
    tr("Sneaking, balance and nimble fingers"),
    tr("Marching, hunger and strong drink"),
    tr("Lore, languages and puzzles"),
    tr("Noticing, tracking and judging people"),
    tr("Persuading, lying and leading"),
)


class _Ability:
    def __init__(self, bind: Binder[StorygameCharacter], name: str, use: str) -> None:
        self._bind = bind
        self._name = name
        score = fields.number(
            bind, shown(name), partial(stats.rolled, name=name), partial(building.set_ability, name=name), 1, 30
        )
        swap = button(tr("Swap…"), look="quiet", name=tr("Swap {ability}", ability=shown(name)))
        heading = row(Label(shown(name), "bold"), bind.label(self._remark, "small", "accent", align=RIGHT))
        chance = bind.label(self._chance, "small", "muted")
        controls = row(score, chance, with_menu(swap, self._fill_swaps))
        self.view = Surface(
            column(heading, Label(use, "small", "muted", fill=True), controls, gap=2), "raised", margins=(8, 5, 4, 5)
        )

    def _remark(self, who: StorygameCharacter) -> str:
        if who.calling and self._name in who.calling.abilities:
            return tr("★ for your class")
        return ""

    def _chance(self, who: StorygameCharacter) -> str:
        score = stats.ability_score(who, self._name)
        chance = percent(RollUnder(score.value).chance)
        return chance if score.value == stats.rolled(who, self._name) else f"→ {score.value} · {chance}"

    def _fill_swaps(self, menu: QMenu) -> None:
        for other in tables.ABILITIES:
            if other != self._name:
                text = f"{shown(other)} {stats.rolled(self._bind.doc, other)}"
                self._bind.menu_items(menu, [(text, partial(building.swap_abilities, first=self._name, second=other))])


def _abilities(bind: Binder[StorygameCharacter]) -> QWidget:
    roll = bind.button(tr("Roll 3d6 for each"), building.roll_abilities, look="primary")
    heroic = bind.button(tr("Roll 4d6, drop the lowest"), partial(building.roll_abilities, dice=4))
    spread = bind.button(tr("Take a fixed set"), building.take_spread, tip=listed(map(str, building.SPREAD)))
    suit = bind.button(
        tr("Suit the class"), building.suit_to_class, tip=tr("Moves the best scores to the starred abilities.")
    )
    cells = (_Ability(bind, name, use).view for name, use in zip(tables.ABILITIES, _USES, strict=True))
    about = tr(
        "A check is a d20 at or under the score; its chance is beside each. Dexterity of {score} or more adds {bonus}"
        " to DEF. You can also type the scores.",
        score=bind.rules[tables.NIMBLE_AT],
        bonus=bind.rules[tables.NIMBLE],
    )
    buttons = row(usual(Usual.ROLL, roll), heroic, spread, suit, STRETCH, gap=4)
    real = check_box(tr("I roll real dice"), tip=tr("The app then asks for the faces, here and in play."))
    bind.watch(lambda _: bind.desk.typed_dice, real.setChecked)
    real.clicked.connect(bind.desk.library.use_typed_dice)
    return card(tr("Ability scores"), buttons, grid(cells, 3), Paragraph(about), beside=[STRETCH, real])


def _class_number(bind: Binder[StorygameCharacter], name: str) -> QLayout:
    top = checklist.HIGHEST_SAVE if name in tables.SAVES else 999
    store = partial(building.type_number, name=name)
    stepper = fields.number(bind, shown(name), lambda who: stats.base_number(who, name).value, store, 0, top)
    reset = bind.button(
        tr("Use the table"),
        partial(store, value=0),
        look="quiet",
        name=tr("Use the table for {number}", number=shown(name)),
    )
    bind.shown(reset, lambda who: name in who.typed and who.calling and who.calling.levels)
    use = Paragraph(tables.SAVES.get(name) or tr("turns hits into close calls"))
    return column(Label(shown(name), "bold"), row(stepper, STRETCH), use, row(reset, STRETCH), STRETCH, gap=1)


def _plot_dice(who: StorygameCharacter) -> list[tuple[str, int | None]]:
    own = tr("The class's d{sides}", sides=who.calling.plot_die) if who.calling else tr("None")
    return [(own, None), *((f"d{size}", size) for size in tables.PLOT_DICE)]


def class_numbers(bind: Binder[StorygameCharacter]) -> QWidget:
    die = fields.choice(
        bind, tr("Plot Die"), _plot_dice, lambda who: who.plot_die, fields.assign("plot_die"), letters=12
    )
    fades = fields.number(bind, tr("Times faded"), lambda who: who.fades, fields.assign("fades"))
    faded = holder(captioned(tr("Times faded"), row(fades, STRETCH)))
    bind.shown(faded, lambda who: who.fades)
    cells = [_class_number(bind, name) for name in NUMBERS]
    others = column(captioned(tr("Plot Die"), die), faded, STRETCH, gap=2)
    note = Label(tr("From the class table. Type over any that your GM gives you."), "small", "muted", fill=True)
    return card(tr("Saves and Plot Armor"), grid([*cells, others], 5, gap=8), beside=[note], gap=4)


def numbers_step(bind: Binder[StorygameCharacter]) -> QLayout:
    return column(_abilities(bind), class_numbers(bind), STRETCH, gap=GAP)
