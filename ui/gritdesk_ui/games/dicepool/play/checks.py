"""The attributes, two of which make a check, and the pairs that are one click away."""

from collections.abc import Iterator
from functools import partial

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import EVERY_CHECK
from gritdesk_rules.games.dicepool import stats, targets
from gritdesk_rules.games.dicepool.attributes import halves, pair_of, pool_text, shown_pair, use_of
from gritdesk_rules.games.dicepool.character import MAX_OPPONENT_POOL, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import checks, odds, play
from gritdesk_rules.games.dicepool.combat.rolling import Roller, sum_of
from gritdesk_rules.games.dicepool.content import Difficulty
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.wording import roll_text
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.play.told import against, modifier, told_so_far
from gritdesk_ui.games.dicepool.roll_parts import roller_text
from gritdesk_ui.pages.play.parts import Move, Number
from gritdesk_ui.pages.play.told import Told

_MOST_PASSIVE = 60
_APPROACHES_LISTED = 3


def roll_check(
    told: Told, pair: str, technique: str, hero: DicepoolCharacter, scene: Scene, need: Derived | Roller | None = None
) -> DicepoolCharacter:
    return checks.roll_check(hero, scene, checks.Check(pair, need or against(told), modifier(told), technique))


class Checks:
    def __init__(self, bind: Binder[DicepoolCharacter], told: Told) -> None:
        self._bind = bind
        self._told = told
        self._first = ""  # the attribute that waits for a second
        self._last_pair = ""

    def attribute_state(self, hero: DicepoolCharacter) -> object:
        return self._first

    def pair_state(self, hero: DicepoolCharacter) -> object:
        return hero.exhaustion, hero.spared, self._last_pair, told_so_far(self._told)

    def attributes(self, hero: DicepoolCharacter) -> list[Number]:
        numbers = stats.stats_of(hero, self._bind.rules).attributes
        how = tr("Click two attributes for a check.")
        return [
            Number(
                name,
                shown(name),
                str(number.value),
                "\n".join((use_of(name), number.working, how)),
                targets=(name,),
                click=partial(self._pick, name),
                chosen=name == self._first,
                name=tr("Check {attribute}", attribute=shown(name)),
            )
            for name, number in numbers.items()
        ]

    def _pick(self, name: str) -> None:
        first = self._first
        self._first = "" if first else name
        if first and first != name:
            self._last_pair = pair = pair_of(first, name)
            self._bind.refresh()
            self._told.do(tr("Roll {name}", name=shown_pair(pair)), partial(roll_check, self._told, pair, ""))
            return
        self._bind.refresh()
        if self._first:
            self._bind.desk.told.emit(tr("Now click the second attribute."), "muted")

    def pairs(self, hero: DicepoolCharacter) -> list[Number]:
        """The best approaches, the pairs of techniques outside combat, and the pair that was picked last."""
        best = stats.approaches(hero, self._bind.rules)[: 1 if self._told.opponent else _APPROACHES_LISTED]
        found = dict.fromkeys((each.pair for each in best), ("", ""))
        for technique, rank in known_techniques(hero):
            if not technique.combat:
                found |= dict.fromkeys(technique.pairs, (technique.name, f"{technique.shown_name} {rank}"))
        if self._last_pair:
            found.setdefault(self._last_pair, ("", ""))
        known = set(hero.attributes)
        return [self._row(hero, pair, *use) for pair, use in found.items() if known.issuperset(halves(pair))]

    def _row(self, hero: DicepoolCharacter, pair: str, technique: str, note: str) -> Number:
        rules = self._bind.rules
        most = stats.max_pool(stats.values(hero, rules), rules, pair).value
        check = checks.Check(pair, against(self._told), modifier(self._told), technique)
        chance = None
        try:
            roller = checks.check_roller(hero, self._bind.scene, check)
        except Refusal as refusal:
            dice = stats.dice_left(hero, rules, pair).value
            value = pool_text(dice)
            working = str(refusal)
        else:
            dice = roller.dice
            value = roll_text(dice, sum_of(roller.bonuses))
            working = roller_text(roller, rules)
            if check.against is not None:
                chance = odds.check_chances(hero, self._bind.scene, check)[0].probability
        return Number(
            pair,
            shown_pair(pair),
            value,
            working,
            note,
            chance,
            targets=(EVERY_CHECK, targets.CHECK_DICE),
            action=partial(roll_check, self._told, pair, technique),
            pool=(dice, max(dice, most)),
            more=lambda: list(self._more(self._bind.doc, pair, technique)),
        )

    def _more(self, hero: DicepoolCharacter, pair: str, technique: str) -> Iterator[Move]:
        roll = partial(roll_check, self._told, pair, technique)

        def passive(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
            attribute = scene.ask_amount(tr("What is their attribute?"), 1, _MOST_PASSIVE, 5)
            return roll(hero, scene, checks.passive_need(attribute))

        def contest(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
            dice = scene.ask_amount(tr("How many dice do they roll?"), 0, MAX_OPPONENT_POOL, 3)
            return roll(hero, scene, checks.rival(dice))

        for each in self._bind.scene.catalog(Difficulty):
            need = checks.named_need(each, self._bind.rules)
            yield Move(f"{each.shown_name} ({need.value})", partial(roll, need=need), each.shown_description)
        yield Move(tr("Against someone who is unaware…"), passive)
        yield Move(tr("Against someone's dice…"), contest)
        if any(each.pair == pair for each in stats.approaches(hero, self._bind.rules)):
            yield Move(tr("Fight with this pair"), partial(play.switch_approach, pair=pair))
