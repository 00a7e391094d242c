"""A turn in a dice-pool fight, and one combatant's trackers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.dicepool import stats as pools
from gritdesk_rules.games.dicepool import tables, wording
from gritdesk_rules.games.dicepool.attributes import pool_text, shown_pair
from gritdesk_rules.games.dicepool.character import MAX_OPPONENT_POOL, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import odds, play, turns
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.lineup import lineup_to_read
from gritdesk_rules.games.dicepool.combat.seats import Combatant, Opponent
from gritdesk_rules.games.dicepool.combat.turns import Kind
from gritdesk_rules.games.dicepool.content import Spell
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr, trc, trn
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.games.dicepool.options import DICE_OR_NONE
from gritdesk_ui.games.dicepool.play.marks import exhaustion_pips
from gritdesk_ui.games.dicepool.roll_parts import ModifierFields, guard, surprise_box
from gritdesk_ui.pages.builder.deck import Deck
from gritdesk_ui.pages.game_parts import EncounterPages
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, Stepper, button
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, holder, on_card, row
from gritdesk_ui.widgets.text import RIGHT, text_width
from gritdesk_ui.widgets.usual import Usual, usual

_MEMBER = "member"
_OTHER = "other"
_KINDS = [(trc("verb", "Attack"), Kind.ATTACK), (tr("Charge"), Kind.CHARGE), (tr("Feint"), Kind.FEINT)]
_ROLL_TEXTS = {Kind.ATTACK: tr("Roll the attack"), Kind.CHARGE: tr("Roll the Charge"), Kind.FEINT: tr("Roll the Feint")}


def _actions_text(count: int) -> str:
    return trn("{count} action left", "{count} actions left", count)


class _ApproachChoice:
    """The pair that one side fights with. It is refilled, not rebuilt, as the turn passes."""

    def __init__(self, bind: Binder[Party], name: str, whose: Callable[[], str]) -> None:
        self._bind = bind
        self._whose = whose
        self._select: Select[str] = Select(name)
        self._select.on_choice(self._switch)
        self.layout = captioned(name, self._select)
        bind.watch(self._offered, self._show)

    def _offered(self, party: Party) -> tuple[list[tuple[str, str]], str]:
        """The options, and the pair in use if there is a choice."""
        scene = self._bind.scene
        if not isinstance(hero := scene.find(self._whose()), DicepoolCharacter):
            return [(tr("Their one pool") if self._whose() else "", "")], ""
        rules = scene.rules(hero)
        exhaustion = pools.exhaustion_of(hero, rules)
        left = {each.pair: each.pool.value - exhaustion for each in pools.approaches(hero, rules)}
        options = [(f"{pool_text(dice)} {shown_pair(pair)}", pair) for pair, dice in left.items() if dice > 0]
        return (options, pools.current_approach(hero, rules).pair) if options else ([(tr("No dice"), "")], "")

    def _show(self, offered: tuple[list[tuple[str, str]], str]) -> None:
        options, pair = offered
        self._select.set_options(options)
        self._select.set_value(pair)
        self._select.setEnabled(bool(pair))

    def _switch(self, pair: str) -> None:
        identity = self._whose()

        def switch(party: Party, scene: Scene) -> Party:
            return scene.act_on(party, scene.get(identity, DicepoolCharacter), partial(play.switch_approach, pair=pair))

        self._bind.do(tr("Switch approach"), switch, self._select)


class _Turn(Surface):
    def __init__(self, bind: Binder[Party], light: Spotlight) -> None:
        self._bind = bind
        self._light = light
        self._spells = bind.once(self._actors_spells)
        self._kind = Segmented(_KINDS, name=tr("Move"))
        self._modifier = ModifierFields(bind)
        bind.follow(self._kind)
        self._spell: Select[str] = Select(tr("Spell"))
        bind.watch(self._attack_spells, self._spell.set_options)
        bind.follow(self._spell)
        self._surprise = surprise_box(bind, lambda _: bind.scene.find(light.target()))
        self._sides = bind.once(lambda party: turns.sides(party, bind.scene, self._move()))
        roll = bind.on_click(button("", look="primary", name=tr("Roll the move")), tr("Roll the move"), self._make_move)
        usual(Usual.ROLL, guard(bind, roll, self._sides))
        bind.watch(lambda _: _ROLL_TEXTS[self._kind.value()], roll.setText)
        attacks_with = _ApproachChoice(bind, tr("Attacks with"), lambda: REFEREE.of(bind.doc).active)
        defends_with = _ApproachChoice(bind, tr("Defends with"), light.target)
        actions_left = bind.label(self._actions_left, "bold", "accent", align=RIGHT)
        actions_left.setFixedWidth(text_width(_actions_text(10), "bold"))  # so that a new count lays nothing out
        layout = column(
            row((light.heading(), 1), on_card(actions_left)),
            row(self._kind, bind.label(self._about_move, "small", "muted"), self._surprise),
            bind.shown(self._spell, lambda party: self._attack_spells(party)[1:] and self._kind.value() == Kind.ATTACK),
            light.odds(self._chances, rows=3),
            roll,
            on_card(bind.working(self._working)),
            row((attacks_with.layout, 1), (defends_with.layout, 1)),
            self._modifier.layout,
            self._other_actions(),
            gap=4,
        )
        super().__init__(layout)

    def _move(self) -> turns.Move:
        kind = self._kind.value()
        spell = self._spell.value() if kind == Kind.ATTACK else ""
        return turns.Move(self._light.target(), kind, self._modifier.value(), self._surprise.isChecked(), spell)

    def _actors_spells(self, party: Party) -> tuple[Spell, ...]:
        hero = self._bind.scene.find(REFEREE.of(party).active)
        return hero.spells if isinstance(hero, DicepoolCharacter) else ()

    def _attack_spells(self, party: Party) -> list[tuple[str, str]]:
        attacks = ((each.shown_name, each.name) for each in self._spells(party) if each.damage)
        return [(tr("With the weapon"), ""), *attacks]

    def _fill_casting(self, menu: QMenu) -> None:
        others = (each for each in self._spells(self._bind.doc) if not each.damage)
        self._bind.menu_items(menu, [(each.shown_name, partial(turns.cast, spell=each.name)) for each in others])

    def _make_move(self, party: Party, scene: Scene) -> Party:
        return turns.make_move(party, scene, self._move())

    def _rush(self, party: Party, scene: Scene) -> Party:
        return turns.desperate_rush(party, scene, self._light.target())

    def _chances(self, party: Party) -> list[Chance]:
        chances = odds.feint_chances if self._kind.value() == Kind.FEINT else odds.exchange_chances
        return chances(*self._sides(party), self._bind.rules)

    def _about_move(self, party: Party) -> str:
        rules = self._bind.rules
        if self._kind.value() == Kind.CHARGE:
            return tr(
                "{cost} exhaustion for +{excess} on a hit", cost=rules[tables.CHARGE_COST], excess=rules[tables.CHARGE]
            )
        if self._kind.value() == Kind.FEINT:
            return trn("A win costs them {count} die", "A win costs them {count} dice", rules[tables.FEINT])
        return tr("Either side can land the hit")

    def _working(self, party: Party) -> str:
        return "\n".join(f"{side.name}: {side.text}" for side in self._sides(party))

    def _actions_left(self, party: Party) -> str:
        if not REFEREE.of(party).active:
            return ""
        return _actions_text(turns.actions_left(party, self._bind.scene))

    def _other_actions(self) -> QWidget:
        bind = self._bind
        actions: list[tuple[str, Action[Party], Callable[[Party], object], Callable[[Ruleset], str]]] = [
            (tr("Aim"), turns.aim, lambda party: turns.who_aims(party, bind.scene), wording.aim_text),
            (tr("Brace"), turns.brace, lambda party: turns.who_braces(party, bind.scene), wording.brace_text),
            (tr("Desperate Rush"), self._rush, self._who_rushes, wording.rush_text),
        ]
        buttons = [
            guard(bind, bind.on_click(button(text, look="tight"), text, action), check, tip)
            for text, action, check, tip in actions
        ]
        passing = with_menu(button(tr("Pass token…"), look="tight", name=tr("Pass a token")), self._fill_passing)
        casting = with_menu(button(tr("Cast…"), look="tight", name=tr("Cast a spell")), self._fill_casting)
        bind.shown(casting, lambda party: any(not each.damage for each in self._spells(party)))
        return as_group(holder(row(*buttons, passing, casting, gap=3)))

    def _who_rushes(self, party: Party) -> object:
        return turns.who_rushes(party, lineup_to_read(party, self._bind.scene), self._light.target())

    def _fill_passing(self, menu: QMenu) -> None:
        encounter = REFEREE.of(self._bind.doc)
        if target := encounter.find(self._light.target()):
            for ally in (each for each in encounter.seats if each.hostile != target.hostile):
                text = tr("To {name}", name=REFEREE.name(ally, self._bind.scene))
                self._bind.menu_items(menu, [(text, partial(turns.pass_token, against=target.id, ally=ally.id))])


class _SeatPanel(QWidget):
    """Follows whichever seat is picked. Building it anew would be the larger part of a click on Next turn."""

    def __init__(self, bind: Binder[Party], seat: Callable[[Party], Combatant]) -> None:
        super().__init__()
        self._seat = seat
        self._trackers: Deck | None = None
        bind.watch(self._kind, self._turn_to)  # before the deck, so that the other kind's page is never read
        self._trackers = Deck(bind, {_MEMBER: self._pips, _OTHER: self._numbers}, self._kind(bind.doc))
        large = fields.switch(
            bind, tr("Any number can surround them"), lambda party: seat(party).large, partial(self._set, "large")
        )
        leave = bind.on_click(button(tr("Disengage"), look="quiet"), tr("Disengage"), self._disengage)
        bind.shown(leave, lambda party: seat(party).engaging)
        self.setLayout(column(self._trackers, row(large, STRETCH, leave), gap=2))

    def _kind(self, party: Party) -> str:
        return _MEMBER if self._seat(party).is_member else _OTHER

    def _turn_to(self, kind: str) -> None:
        if self._trackers:
            self._trackers.turn_to(kind)

    def _pips(self, bind: Binder[Party]) -> QWidget:
        return exhaustion_pips(bind.within(self._member, self._on_member), 28, is_usual=True)

    def _member(self, party: Party, scene: Scene) -> DicepoolCharacter:
        return scene.get(self._seat(party).id, DicepoolCharacter)

    def _on_member(self, party: Party, scene: Scene, action: Action[DicepoolCharacter]) -> Party:
        return scene.act_on(party, self._member(party, scene), action)

    def _numbers(self, bind: Binder[Party]) -> QLayout:
        pool = fields.number(
            bind, tr("Their pool"), lambda p: self._stats(p).dice, self._set_pool, 1, MAX_OPPONENT_POOL
        )
        exhaustion = fields.number(
            bind, tr("Their exhaustion"), lambda p: self._seat(p).exhaustion, partial(self._set, "exhaustion")
        )
        bind.watch(lambda party: self._seat(party).id, lambda _: _drop_typing(pool, exhaustion))
        return row(
            captioned(tr("Max pool"), pool),
            captioned(tr("Exhaustion"), usual(Usual.TAKE_DAMAGE, exhaustion)),
            (self._die(bind, tr("Their weapon"), "weapon"), 1),
            (self._die(bind, tr("Their armor"), "armor"), 1),
        )

    def _die(self, bind: Binder[Party], name: str, kind: str) -> QLayout:
        store = partial(self._set_stat, kind)
        select = fields.choice(bind, name, DICE_OR_NONE, lambda party: getattr(self._stats(party), kind), store)
        return captioned(wording.KIND_NAMES[kind], select)

    def _stats(self, party: Party) -> Opponent:
        stats = self._seat(party).stats
        assert stats
        return stats

    def _set(self, field: str, party: Party, scene: Scene, value: object) -> Party:
        return REFEREE.change_seat(party, scene, self._seat(party).id, **{field: value})

    def _set_stat(self, field: str, party: Party, scene: Scene, value: object) -> Party:
        return self._set("stats", party, scene, self._stats(party).but(**{field: value}))

    def _set_pool(self, party: Party, scene: Scene, dice: int) -> Party:
        return self._set("stats", party, scene, self._stats(party).but(pool=dice, attributes={}))

    def _disengage(self, party: Party, scene: Scene) -> Party:
        return self._set("engaging", party, scene, "")


def _drop_typing(*steppers: Stepper) -> None:
    """What was half typed for one seat must not be stored on the next."""
    for each in steppers:
        each.field.setModified(False)
        each.set_value(each.value())


ENCOUNTER = EncounterPages(_Turn, _SeatPanel, marks=REFEREE.marks, one_seat_panel=True)
