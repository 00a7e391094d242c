"""The form for a check or contest."""

from collections.abc import Callable
from functools import partial

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.attributes import halves, pair_of
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import checks, odds
from gritdesk_rules.games.dicepool.combat.rolling import Roller
from gritdesk_rules.games.dicepool.content import Difficulty
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.roll_parts import ModifierFields, roller_text
from gritdesk_ui.widgets.inputs.controls import Select, Stepper
from gritdesk_ui.widgets.layout import captioned, column, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.usual import Usual, usual

_FromAmount = Callable[[int], Derived | Roller]
_BY_AMOUNT: list[tuple[str, _FromAmount | Difficulty]] = [
    (tr("Successes needed"), checks.fixed_need),
    (tr("Passive: their attribute"), checks.passive_need),
    (tr("Contest: their dice"), lambda dice: checks.rival(dice=max(0, dice))),
    (tr("Contest: the net they rolled"), lambda net: checks.rival(net=net)),
]


class CheckForm:
    def __init__(self, bind: Binder[DicepoolCharacter], pair: list[str]) -> None:
        """`pair` is the two attributes, which the tiles above the page change too."""
        self._bind = bind
        self._pair = pair
        self._first = self._half(tr("First attribute"), 0)
        self._second = self._half(tr("Second attribute"), 1)
        self._technique: Select[str] = Select(tr("Technique"))
        self._special: Select[str] = Select(tr("Specialization"))
        self._against: Select[_FromAmount | Difficulty] = Select(tr("Against"))
        self._amount = Stepper(tr("Against how much"), 2, -9, 40)
        bind.watch(self._techniques, self._technique.set_options)
        bind.watch(self._specializations, self._special.set_options)
        bind.watch(self._oppositions, self._against.set_options)
        self._technique.on_choice(self._take_its_pair)
        bind.follow(self._first, self._second, self._technique, self._special, self._against, self._amount)
        self._modifier = ModifierFields(bind)
        amount = bind.shown(self._amount, lambda _: not isinstance(self._against.value(), Difficulty))
        self.layout = column(
            row((self._first, 1), Label("+", "bold"), (self._second, 1)),
            row(Label(tr("Against"), "bold"), (self._against, 1), amount),
            bind.odds(lambda hero: odds.check_chances(hero, bind.scene, self._check())),
            usual(Usual.ROLL, bind.button(tr("Roll the check"), self._roll, look="primary")),
            bind.working(self._working, lines=3),
            self._modifier.layout,
            row((captioned(tr("Technique"), self._technique), 1), (captioned(tr("Specialization"), self._special), 1)),
            gap=4,
        )

    def _half(self, name: str, index: int) -> Select[str]:
        select: Select[str] = Select(name)
        self._bind.watch(self._attributes, select.set_options)
        self._bind.watch(lambda _: self._pair[index], select.set_value)
        select.on_choice(partial(self._set_half, index))
        return select

    def _set_half(self, index: int, attribute: str) -> None:
        self._pair[index] = attribute

    def _attributes(self, hero: DicepoolCharacter) -> list[tuple[str, str]]:
        return [(f"{shown(name)} {value}", name) for name, value in stats.values(hero, self._bind.rules).items()]

    def _techniques(self, hero: DicepoolCharacter) -> list[tuple[str, str]]:
        known = ((f"{each.shown_name} {rank}", each.name) for each, rank in known_techniques(hero) if not each.combat)
        return [(tr("None"), ""), *known]

    def _specializations(self, hero: DicepoolCharacter) -> list[tuple[str, str]]:
        return [(tr("None"), ""), *((each.shown_name, each.name) for each in hero.specializations)]

    def _oppositions(self, hero: DicepoolCharacter) -> list[tuple[str, _FromAmount | Difficulty]]:
        rules = self._bind.rules
        difficulties = self._bind.scene.catalog(Difficulty)
        by_name = [(f"{each.shown_name} ({checks.named_need(each, rules).value})", each) for each in difficulties]
        return [_BY_AMOUNT[0], *by_name, *_BY_AMOUNT[1:]]

    def _take_its_pair(self, name: str) -> None:
        chosen = named(self._bind.doc.techniques, name)
        if chosen and pair_of(self._first.value(), self._second.value()) not in chosen.pairs:
            self._pair[:] = halves(chosen.pairs[0])

    def _check(self) -> checks.Check:
        against = self._against.value()
        return checks.Check(
            pair_of(self._first.value(), self._second.value()),
            checks.named_need(against, self._bind.rules)
            if isinstance(against, Difficulty)
            else against(self._amount.value()),
            self._modifier.value(),
            self._technique.value(),
            self._special.value(),
        )

    def _roll(self, hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        return checks.roll_check(hero, scene, self._check())

    def _working(self, hero: DicepoolCharacter) -> str:
        check = self._check()
        text = roller_text(checks.check_roller(hero, self._bind.scene, check), self._bind.rules)
        return f"{text} {check.against.working}" if isinstance(check.against, Derived) else text
