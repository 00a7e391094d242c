"""Setting up a roll, with its chances in view: attack, defence, check or contest."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.common import set_house_rule
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.attributes import use_of
from gritdesk_rules.games.dicepool.character import MAX_OPPONENT_POOL, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import clash, odds, opponents, play
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.text.language import shown, tr, trc
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, or_reason
from gritdesk_ui.games.dicepool.check import CheckForm
from gritdesk_ui.games.dicepool.options import DICE_OR_NONE
from gritdesk_ui.games.dicepool.roll_parts import ModifierFields, guard, harm_text, roller_text, surprise_box
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, Stepper, button
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, grid, row
from gritdesk_ui.widgets.text import Label, no_mnemonic
from gritdesk_ui.widgets.trackers.buttons import Look, TileButton
from gritdesk_ui.widgets.usual import Usual, usual

_MOST_TILES_ACROSS = 10


class _Kind(Enum):
    ATTACK = auto()
    DEFEND = auto()
    CHECK = auto()


class Rolls:
    """The card for rolling, and the attributes, two of which are clicked for a check."""

    def __init__(self, bind: Binder[DicepoolCharacter]) -> None:
        self._bind = bind
        self._pair = list(bind.doc.attributes[:2])  # shared with the check's form
        kinds = [
            (trc("verb", "Attack"), _Kind.ATTACK),
            (tr("Defend"), _Kind.DEFEND),
            (trc("roll", "Check"), _Kind.CHECK),
        ]
        self._kind = Segmented(kinds, look="tab", name=tr("Roll"))
        bind.follow(self._kind)
        mode = fields.choice(
            bind,
            tr("Mode"),
            [(shown(each).capitalize(), each) for each in tables.MODE.choices],
            lambda _: bind.rules[tables.MODE],
            lambda hero, scene, value: set_house_rule(hero, scene, tables.MODE, value),
            letters=8,
        )
        body = bind.part(lambda _: self._kind.value() == _Kind.CHECK, self._form)
        self.card = Surface(column(row(self._kind, STRETCH, mode), body, gap=2), margins=(10, 3, 10, 1))
        self.attributes = bind.part(lambda hero: hero.attributes, self._tiles)

    def _form(self, part: Binder[DicepoolCharacter], is_check: bool) -> QLayout:
        if is_check:
            return column(CheckForm(part, self._pair).layout, _ending(part, tr("End scene")), gap=3)
        return _ClashForm(part, lambda: self._kind.value() == _Kind.ATTACK).layout

    def _tiles(self, part: Binder[DicepoolCharacter], names: tuple[str, ...]) -> QLayout:
        return grid((self._tile(part, name) for name in names), min(len(names), _MOST_TILES_ACROSS), gap=2)

    def _tile(self, part: Binder[DicepoolCharacter], name: str) -> QWidget:
        tile = TileButton(tr("Check {attribute}", attribute=shown(name)), 44)
        tile.clicked.connect(partial(self._add_to_check, name))
        return part.tip(part.painted(tile, partial(self._look, name)), partial(self._tip, name))

    def _look(self, name: str, hero: DicepoolCharacter) -> Look:
        chosen = self._kind.value() == _Kind.CHECK and name in self._pair
        return Look(shown(name), "", str(stats.values(hero, self._bind.rules)[name]), chosen)

    def _tip(self, name: str, hero: DicepoolCharacter) -> str:
        working = stats.attribute(hero, self._bind.rules, name).working
        return "\n".join((use_of(name), working, tr("Click two attributes for a check.")))

    def _add_to_check(self, name: str) -> None:
        if name != self._pair[1]:
            self._pair[:] = self._pair[1], name
        self._kind.set_value(_Kind.CHECK)
        self._bind.refresh()


def _ending(bind: Binder[DicepoolCharacter], text: str, *before: QWidget) -> QLayout:
    used = fields.switch(
        bind,
        tr("1 cancelled"),
        lambda hero: hero.insurance_used,
        fields.assign("insurance_used"),
        tip=tr("Rank 3 cancels a rolled 1 once a fight or scene."),
    )
    bind.shown(used, lambda hero: any(rank >= 3 for _, rank in known_techniques(hero)))
    tip = tr("Clears the tokens and the opponent's exhaustion, and lets rank 3 cancel a 1 again.")
    return row(*before, used, STRETCH, bind.button(text, play.end_fight, look="quiet", tip=tip), gap=6)


class _ClashForm:
    """Target, chance and Roll first; then the opponent's numbers."""

    def __init__(self, bind: Binder[DicepoolCharacter], attacking: Callable[[], bool]) -> None:
        self._bind = bind
        self._attacking = attacking
        self._typed = Select(tr("Opponent gives"), [(tr("App rolls"), False), (tr("They roll"), True)], letters=8)
        self._net = Stepper(tr("Opponent's net"), 0, -40, 40)
        bind.follow(self._typed, self._net)
        self._modifier = ModifierFields(bind)
        self._surprise = surprise_box(bind, lambda hero: None if attacking() else hero)
        sides = bind.once(lambda hero: clash.clash_sides(hero, bind.scene, self._clash()))
        chances = bind.once(or_reason(lambda hero: odds.exchange_chances(*sides(hero), bind.rules)))
        name = tr("Roll the exchange")
        roll = guard(bind, bind.on_click(button("", look="primary", name=name), name, self._fight), sides)
        usual(Usual.ROLL, roll)
        bind.watch(lambda _: tr("Roll the attack") if attacking() else tr("Roll the defence"), roll.setText)
        self.layout = column(
            self._target(),
            row(bind.label(lambda hero: harm_text(chances(hero)), "bold"), self._surprise),
            bind.odds(chances, rows=3),
            row((roll, 1), self._next_opponent(), gap=4),
            bind.working(lambda hero: roller_text(sides(hero)[0].roller, bind.rules)),
            self._modifier.layout,
            self._their_numbers(),
            _ending(bind, tr("End fight"), self._token(tr("My token"), True), self._token(tr("Their token"), False)),
            gap=2,
        )

    def _clash(self) -> clash.Clash:
        net = self._net.value() if self._typed.value() else None
        return clash.Clash(self._attacking(), self._modifier.value(), net, self._surprise.isChecked())

    def _fight(self, hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        return clash.fight(hero, scene, self._clash())

    def _next_opponent(self) -> QWidget:
        control = self._bind.button(tr("Next opponent"), play.end_fight, look="primary")
        return self._bind.shown(control, lambda hero: hero.foe.is_unconscious and not self._typed.value())

    def _target(self) -> QLayout:
        store = partial(clash.change_foe, field="name")
        name = fields.text(self._bind, tr("Opponent's name"), lambda hero: shown(hero.foe.name), store, tr("Opponent"))
        pick = pickers.with_menu(button(tr("Pick…"), look="quiet", name=tr("Pick an opponent")), self._fill_opponents)
        return row(Label(tr("Against"), "bold"), (name, 1), pick, self._typed, gap=4)

    def _fill_opponents(self, menu: QMenu) -> None:
        for each in self._bind.scene.catalog(Opponent):
            text = f"{no_mnemonic(each.shown_name)}\t{no_mnemonic(opponents.describe(each.but(rank=0, effects=())))}"
            menu.addAction(text, partial(self._bind.do, tr("Pick an opponent"), partial(clash.face, opponent=each)))

    def _their_numbers(self) -> QLayout:
        bind = self._bind
        typed = self._typed.value
        store_pool, store_exhaustion = (partial(clash.change_foe, field=field) for field in ("pool", "exhaustion"))
        pool = fields.number(bind, tr("Opponent's pool"), lambda hero: hero.foe.pool, store_pool, 1, MAX_OPPONENT_POOL)
        exhaustion = fields.number(bind, tr("Opponent's exhaustion"), lambda h: h.foe.exhaustion, store_exhaustion)
        dice = column(
            bind.label(lambda _: tr("Their net") if typed() else tr("Their dice"), "small", "muted"),
            bind.shown(pool, lambda _: not typed()),
            bind.shown(self._net, lambda _: typed()),
            gap=1,
        )
        return row(
            dice,
            captioned(tr("Their exhaustion"), exhaustion),
            (captioned(tr("Their weapon"), self._die(tr("Opponent's weapon"), "weapon")), 1),
            (captioned(tr("Their armor"), self._die(tr("Opponent's armor"), "armor")), 1),
        )

    def _die(self, name: str, kind: str) -> QWidget:
        store = partial(clash.change_foe, field=kind)
        return fields.choice(self._bind, name, DICE_OR_NONE, lambda hero: getattr(hero.foe, kind), store)

    def _token(self, text: str, own: bool) -> QWidget:
        return fields.switch(
            self._bind,
            text,
            lambda hero: hero.foe.key in (hero.tokens if own else hero.marked_by),
            partial(clash.set_token, own=own),
            tip=tr("A narrow win earns a token: +1 success on its holder's next attack."),
        )
