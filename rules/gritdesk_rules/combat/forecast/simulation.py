"""How a prepared encounter is likely to go, from whole fights played by the game's own combat rules."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from gritdesk_rules.actions.scene import Games, MemoryWorld, Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.combat.forecast.fight import Fight
from gritdesk_rules.combat.forecast.tally import Result, Tally
from gritdesk_rules.combat.plans import Plan
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.seats import MAX_SEATS
from gritdesk_rules.content.chosen_packs import with_chosen
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.omissions import freshened
from gritdesk_rules.text.language import tr

LONGEST_FIGHT = 50  # rounds, after which it is a stalemate
USUAL_ROUNDS = 3  # in a game whose tactics are timed


@dataclass(frozen=True)
class Matchup:
    """All that a forecast depends on, and no more: while it stays equal, the forecast holds."""

    party: Party
    members: tuple[Character, ...]
    packs: tuple[Document, ...]
    plan: Plan
    rounds_to_last: int
    timed_styles: frozenset[Style]  # with these the party only has to last that many rounds
    style: Style
    statements: Mapping[Style, str]  # how both sides fight
    reserve: int  # as `Tactics.reserve`

    @property
    def timed(self) -> bool:
        return self.style in self.timed_styles

    @property
    def rounds(self) -> int:
        return self.rounds_to_last if self.timed else LONGEST_FIGHT

    @property
    def plain(self) -> "Matchup":
        return replace(self, style=Style.PLAIN)

    @property
    def statement(self) -> str:
        return self.statements[self.style]


class Forecast(NamedTuple):
    """With the matchup's own tactics, and with plain ones."""

    matchup: Matchup
    tally: Tally
    plain: Tally


def matchup_of(
    party: Party, scene: Scene, plan: Plan, rounds: int = USUAL_ROUNDS, rested: bool = False, style: Style = Style.PLAIN
) -> Matchup:
    """Without the members whom the plan's rules do not reach."""
    game = scene.games[plan.game]
    members = tuple(each for each in scene.members(party) if referee_of(game).fits(each))
    if not members:
        raise Refusal(tr("A forecast needs members who play {game}.", game=game.name))
    if not plan.groups:
        raise Refusal(tr("Add opponents to see how the fight is likely to go."))
    if len(members) + plan.size > MAX_SEATS:
        raise Refusal(tr("An encounter has {most} seats at most.", most=MAX_SEATS))
    shared = {addon.key for each in scene.games.values() for addon in each.addon_types}
    bare = Party(id=party.id, members=tuple(each.id for each in members)).but(
        house_rules=party.house_rules,
        carried_rules=party.carried_rules,
        addons={key: data for key, data in party.addons.items() if key in shared},
    )
    bare = with_chosen(bare, [each.name for each in scene.packs(party) if not each.enabled])
    packs = tuple(scene.about(party).content_packs())
    if rested:
        bare = freshened(bare, scene)
        members = tuple(freshened(each, scene) for each in members)
    groups = tuple(each.but(gm_notes="") for each in plan.groups)
    tactics = definition_of(game).tactics
    return Matchup(
        party=bare,
        members=members,
        packs=packs,
        plan=Plan(id=plan.id, game=plan.game).but(groups=groups),
        rounds_to_last=rounds,
        timed_styles=frozenset(tactics.timed_styles),
        style=style,
        statements=tactics.statements,
        reserve=tactics.reserve(bare, Scene(MemoryWorld([*packs, *members, bare]), scene.games)),
    )


class Simulation:
    """Plays a matchup's fights. The documents are read once, here; the fights see only flat fighters."""

    def __init__(self, matchup: Matchup, games: Games) -> None:
        self._matchup = matchup
        referee = referee_of(games[matchup.plan.game])
        scene = Scene(MemoryWorld([*matchup.packs, *matchup.members, matchup.party]), games)
        referee.clear(matchup.party, scene)
        groups = matchup.plan.groups
        opponents = [each.stats(referee) for each in groups]
        self._new_fight = definition_of(games[matchup.plan.game]).tactics.prepare(
            scene.latest(matchup.party), scene, opponents
        )
        self._groups = [(place, each.count, each.arrives) for place, each in enumerate(groups)]
        self._last_arrival = max(each.arrives for each in groups)
        self._can_rescue = bool(matchup.timed_styles) or any(drop_in_of(each, scene) for each in matchup.members)

    def play(self, random: Random) -> Tally:
        fight = self._new_fight(ForecastContext(random, self._matchup.style))
        for place, count, arrives in self._groups:
            if arrives == 1:
                fight.seat(place, count)
        fight.opening()
        fight.take_stock()
        begun = 1
        while not (result := self._result(fight, begun)):
            fight.next_turn()
            if fight.round > begun:
                fight.take_stock()
                if fight.round > self._matchup.rounds:
                    result = self._result_at_the_limit(fight)
                    break
                self._reinforce(fight, begun)
                begun = fight.round
            elif fight.turns_can_harm:
                fight.take_stock()
            fight.take_turn()
        return Tally.of_one(result, begun, [each.id in fight.fallen for each in fight.members], fight.costs())

    def _reinforce(self, fight: Fight[Any], since: int) -> None:
        for place, count, arrives in self._groups:
            if since < arrives <= fight.round:
                fight.seat(place, count)
                fight.opening()
                fight.take_stock()

    def _result(self, fight: Fight[Any], begun: int) -> Result | None:
        if not fight.sides[False] and self._can_rescue:
            fight.end_round()  # at which the dying can still be saved
            fight.take_stock()
        opposed = bool(fight.sides[True]) or begun < self._last_arrival
        if fight.sides[False]:
            return None if opposed else Result.WIN
        return Result.LOSS if opposed else Result.STALEMATE

    def _result_at_the_limit(self, fight: Fight[Any]) -> Result:
        if not self._matchup.timed:
            return Result.STALEMATE
        return Result.LOSS if any(each.is_out for each in fight.members) else Result.WIN


def running_tallies(matchup: Matchup, games: Games, seed: str, numbers: Iterable[int]) -> Iterator[Tally]:
    """The tally so far, after each fight. A fight's dice follow from the seed and its number alone."""
    simulation = Simulation(matchup, games)
    tally = Tally()
    for number in numbers:
        tally += simulation.play(Random(f"{seed}/{number}"))
        yield tally


def play_fights(matchup: Matchup, games: Games, seed: str, numbers: Iterable[int]) -> Tally:
    last = deque(running_tallies(matchup, games, seed, numbers), maxlen=1)
    return last[0] if last else Tally()


def running_forecasts(matchup: Matchup, games: Games, seed: str, fights: int) -> Iterator[Forecast]:
    """The forecast so far, after each fight. The two kinds of tactics take turns."""
    plain_tallies = running_tallies(matchup.plain, games, seed, range(fights))
    plain = Tally()
    for tally in running_tallies(matchup, games, seed, range(fights)):
        yield Forecast(matchup, tally, plain)
        plain = next(plain_tallies)
        yield Forecast(matchup, tally, plain)
