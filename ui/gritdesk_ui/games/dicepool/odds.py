"""The Odds tab: one exchange, and a duel to the finish, between any two combatants."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLayout

from gritdesk.library import listing
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import MAX_OPPONENT_POOL, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import moves, odds, spells
from gritdesk_rules.games.dicepool.combat.characters import character_fighter
from gritdesk_rules.games.dicepool.combat.duel import Duel, duel
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.fighter import Attack, Fighter, FighterStats, side_of
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.games.dicepool.combat.opponents import bare_fighter, opponent_fighter
from gritdesk_rules.games.dicepool.combat.rolling import bare_pool
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.game import GAME
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import decimal, percent
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.options import DICE_OR_NONE
from gritdesk_ui.widgets.charts.chances import ChanceTable, Grid, StackedBars
from gritdesk_ui.widgets.inputs.controls import Select, Stepper
from gritdesk_ui.widgets.layout import GAP, Surface, captioned, card, column, row
from gritdesk_ui.widgets.task_progress import Background
from gritdesk_ui.widgets.text import Label, Paragraph

_MOST_CHARACTERS = 300
_MOST_SPELLS = 4


class _Combatant(NamedTuple):
    name: str
    fighter: Fighter | None = None  # None for a character, who is loaded only when picked


def _combatants(bind: Binder[Any]) -> dict[str, _Combatant]:
    """By id: the party and its opponents first."""
    scene = bind.scene
    group = bind.scene.group_of(bind.doc)
    found = {each.id: _Combatant(each.title) for each in scene.members(bind.doc) if isinstance(each, DicepoolCharacter)}
    if isinstance(group, Party) and REFEREE.is_running(group):
        hostile = (each for each in REFEREE.of(group).seats if each.hostile)
        found |= {each.id: _Combatant(each.name, REFEREE.fighter(group, scene, each)) for each in hostile}
    rows = listing.find_rows(bind.desk.session.database, kind=DicepoolCharacter.kind)
    found |= {each.id: _Combatant(each.name) for each in [r for r in rows if r.game == GAME.id][:_MOST_CHARACTERS]}
    for each in scene.catalog(Opponent):
        found[f"new {each.name}"] = _Combatant(each.shown_name, opponent_fighter("", each.shown_name, each, bind.rules))
    return found


class _Side:
    def __init__(self, bind: Binder[Any], title: str, choices: dict[str, _Combatant], first: int) -> None:
        self._bind = bind
        self._choices = choices
        self._title = title
        self._who = Select(title, [*((each.name, key) for key, each in choices.items()), (tr("Someone else"), "")])
        self._who.setCurrentIndex(min(first, len(choices)))
        self._dice = Stepper(tr("{side} dice", side=title), 4, 0, MAX_OPPONENT_POOL)
        self._weapon = Select(tr("{side} weapon", side=title), DICE_OR_NONE)
        self._armor = Select(tr("{side} armor", side=title), DICE_OR_NONE)
        self._base = bare_fighter(title, 4)
        bind.watch(self._picked, self._load)
        bind.follow(self._who, self._dice, self._weapon, self._armor)
        numbers = row(
            captioned(tr("Dice left"), self._dice),
            (captioned(tr("Weapon"), self._weapon), 1),
            (captioned(tr("Armor"), self._armor), 1),
        )
        self.card = card(title, numbers, beside=[(self._who, 1)])

    def _picked(self, _: object) -> Fighter:
        key = self._who.value()
        if key and (fighter := self._choices[key].fighter):
            return fighter
        if isinstance(hero := self._bind.scene.find(key), DicepoolCharacter):
            return character_fighter(hero, self._bind.scene.rules(hero))
        return bare_fighter(self._title, 4)

    def spell_attacks(self) -> list[Attack]:
        hero = self._bind.scene.find(self._who.value())
        if not isinstance(hero, DicepoolCharacter):
            return []
        known = (each for each in hero.spells if each.damage and not spells.out_of_reach(hero, each))
        return [spells.spell_attack(hero, self._bind.scene.rules(hero), each) for each in known][:_MOST_SPELLS]

    def _load(self, fighter: Fighter) -> None:
        self._base = fighter
        self._dice.set_value(_dice_left(fighter))
        self._weapon.set_value(fighter.weapon)
        self._armor.set_value(fighter.armor)

    def fighter(self) -> Fighter:
        """A pool that is typed over has no better one to fall back on."""
        base = self._base
        dice = self._dice.value()
        if dice != _dice_left(base):
            base = replace(base, stats=FighterStats(replace(base.stance, pool=bare_pool(dice))), exhaustion=0)
        return replace(base, weapon=self._weapon.value(), armor=self._armor.value(), track=None)


def _dice_left(fighter: Fighter) -> int:
    return max(0, fighter.stance.pool.value - fighter.exhaustion)


def verdict(result: Duel, rules: Ruleset) -> str:
    if result.harmless:
        return tr("Nobody can be hurt: no hit that either can land will ever get past the other's armor.")
    exchanges = decimal(f"{result.exchanges:.1f}")
    rounds = decimal(f"{result.exchanges / (2 * rules[tables.ACTIONS]):.1f}")
    sentences = [tr("{exchanges} exchanges ({rounds} rounds) on average.", exchanges=exchanges, rounds=rounds)]
    if result.stalemate:
        sentences.append(tr("A stalemate counts until nothing more can happen."))
    if result.margin:
        margin = percent(result.margin)
        sentences.append(
            tr("Simulated over {duels} duels: ±{margin} at 95% confidence.", duels=result.duels, margin=margin)
        )
    else:
        sentences.append(tr("Exact."))
    return " ".join(sentences)


def odds_page(bind: Binder[Any]) -> QLayout:
    choices = _combatants(bind)
    first = _Side(bind, tr("First to act"), choices, 0)
    second = _Side(bind, tr("Second"), choices, 1)
    pairing = bind.once(lambda _: _Pairing(first.fighter(), second.fighter(), bind.rules))
    exchange = ChanceTable(tr("One exchange"))
    duel_card = _DuelCard()
    bind.watch(lambda document: _one_exchange(pairing(document), first.spell_attacks()), exchange.show_grid)
    bind.watch(pairing, duel_card.start)
    sides = row((first.card, 1), (second.card, 1), gap=GAP)
    return column(sides, duel_card, card(tr("One attack by the first"), exchange, gap=0), gap=GAP)


class _Pairing(NamedTuple):
    first: Fighter
    second: Fighter
    rules: Ruleset


def _one_exchange(pairing: _Pairing, spell_attacks: list[Attack]) -> Grid:
    one = side_of(pairing.first, attacking=True)
    with_token = side_of(pairing.first, attacking=True)
    with_token.add_successes(*numbers_of(pairing.rules).token)
    other = side_of(pairing.second, attacking=False)
    castable = [each for each in spell_attacks if moves.can_pay(pairing.first, each)]
    sides = (one, with_token, *(side_of(pairing.first, True, each) for each in castable))
    columns = [
        {each.label: each.probability for each in odds.exchange_chances(side, other, pairing.rules)} for side in sides
    ]
    labels = dict.fromkeys(label for each in sorted(columns, key=len, reverse=True) for label in each)
    rows = tuple((label, tuple(each.get(label, 0.0) for each in columns)) for label in labels)
    return Grid((tr("Without a token"), tr("With a token"), *(each.spell for each in castable)), rows)


class _DuelCard(Surface):
    def __init__(self) -> None:
        self._bars = StackedBars(tr("Duel"))
        self._summary = Paragraph(style="body", tone="text")
        self._worker = Background(tr("Duel"))
        note = tr(
            "Plain attacks, turns alternating, with exhaustion, tokens, wear and effects. "
            "A character keeps to the approach on their Play tab while it has dice."
        )
        heading = row(Label(tr("A duel to the finish"), "heading"), (self._worker, 1))
        super().__init__(column(heading, self._bars, self._summary, Paragraph(note), gap=2))

    def start(self, pairing: _Pairing) -> None:
        self._bars.show_bars([("", ())])
        self._summary.setText(" \n ")
        self._worker.start(partial(duel, *pairing), partial(self._show, pairing))

    def _show(self, pairing: _Pairing, result: Duel) -> None:
        chances = (
            Chance(tr("{name} wins", name=pairing.first.name[:30]), result.first, "good"),
            Chance(tr("Stalemate"), result.stalemate, "dark"),
            Chance(tr("{name} wins", name=pairing.second.name[:30]), result.second, "bad"),
        )
        self._bars.show_bars([("", chances)])
        figures = " · ".join(f"{each.label} {percent(each.probability)}" for each in chances)
        self._summary.setText(f"{figures}\n{verdict(result, pairing.rules)}")
