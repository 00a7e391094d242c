"""How a prepared encounter is likely to go, from whole fights played through the game's own actions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from gritdesk_rules.actions.log import Event, Face, Tone
from gritdesk_rules.actions.party import end_round
from gritdesk_rules.actions.scene import Games, MemoryWorld, Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.combat.forecast.fight import Fight
from gritdesk_rules.combat.forecast.tactics import tactics_of
from gritdesk_rules.combat.forecast.tally import Result, Tally
from gritdesk_rules.combat.plans import Plan, Plans, bring_in, reinforcements, run_plan
from gritdesk_rules.combat.seats import MAX_SEATS, Seat
from gritdesk_rules.model.documents import A, Addon, Character, Document, Party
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
    rounds: int
    timed: bool  # the party only has to last that many rounds
    style: Style
    statement: str  # how both sides fight


def matchup_of(
    party: Party, scene: Scene, plan: Plan, rounds: int = USUAL_ROUNDS, rested: bool = False, style: Style = Style.PLAIN
) -> Matchup:
    """Without the members whom the plan's rules do not reach."""
    game = scene.games[plan.game]
    members = tuple(each for each in scene.members(party) if game.referee.fits(each))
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
    if rested:
        bare = freshened(bare, scene)
        members = tuple(freshened(each, scene) for each in members)
    groups = tuple(each.but(gm_notes="") for each in plan.groups)
    tactics = tactics_of(plan.game)
    return Matchup(
        party=bare,
        members=members,
        packs=tuple(scene.packs()),
        plan=Plan(id=plan.id, game=plan.game).but(groups=groups),
        rounds=rounds if tactics.timed else LONGEST_FIGHT,
        timed=tactics.timed,
        style=style,
        statement=tactics.statements.get(style, tactics.statement),
    )


class Simulation:
    """Plays a matchup's fights. The documents are read once, here; the fights see only flat fighters."""

    def __init__(self, matchup: Matchup, games: Games) -> None:
        self._matchup = matchup
        referee = games[matchup.plan.game].referee
        scene = Scene(MemoryWorld([*matchup.packs, *matchup.members, matchup.party]), games)
        referee.clear(matchup.party, scene)
        groups = matchup.plan.groups
        opponents = [each.stats(referee) for each in groups]
        self._new_fight = tactics_of(matchup.plan.game).prepare(scene.latest(matchup.party), scene, opponents)
        self._groups = [(place, each.count, each.arrives) for place, each in enumerate(groups)]
        self._last_arrival = max(each.arrives for each in groups)
        self._can_rescue = matchup.timed or any(drop_in_of(each, scene) for each in matchup.members)

    def play(self, seed: str, numbers: Iterable[int]) -> Tally:
        """Each fight's dice follow from the seed and its number, so it makes no difference who plays which."""
        return sum((self._play_one(Random(f"{seed}/{each}")) for each in numbers), Tally())

    def _play_one(self, random: Random) -> Tally:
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
        sides = {each.hostile for each in fight.standing}
        if False not in sides and self._can_rescue:
            fight.end_round()  # at which the dying can still be saved
            fight.take_stock()
            sides = {each.hostile for each in fight.standing}
        opposed = True in sides or begun < self._last_arrival
        if False in sides:
            return None if opposed else Result.WIN
        return Result.LOSS if opposed else Result.STALEMATE

    def _result_at_the_limit(self, fight: Fight[Any]) -> Result:
        if not self._matchup.timed:
            return Result.STALEMATE
        return Result.LOSS if any(each.is_out for each in fight.members) else Result.WIN


class _Unstored(Party):
    """Holds its addons as they are. Writing them out after every change would be a sixth of a fight's work."""

    def addon(self, model: type[A]) -> A:
        held = self.addons.get(model.key)
        return held if isinstance(held, model) else super().addon(model)

    def with_addon(self, addon: Addon) -> Self:
        return self.but(addons={**self.addons, addon.key: addon})


class _Unwatched(Scene):
    """Keeps no log, and gives every question its first answer."""

    random: Random

    def roll(self, prompt: str, count: int, sides: int, *, key: str = "") -> tuple[int, ...]:
        return tuple(self.random.choices(range(1, sides + 1), k=count))

    def roll_or_total(self, prompt: str, count: int, sides: int, *, key: str = "", net: bool = False) -> Any:
        return self.roll(prompt, count, sides)

    def headline(self, text: str, tone: Tone = "plain") -> None:
        return

    def choose(self, prompt: str, options: Sequence[str]) -> int:
        return 0

    def offer(self, prompt: str, options: Sequence[str]) -> int:
        return 0

    def ask_amount(self, prompt: str, low: int, high: int, suggested: int) -> int:
        return suggested

    def report(self, title: str, event: Event = Event.NONE) -> None:
        return

    def say(self, text: str, faces: Iterable[Face] = (), tone: Tone = "plain", private: bool = False) -> None:
        return


class _Fight:
    def __init__(self, matchup: Matchup, world: MemoryWorld, games: Games, random: Random) -> None:
        self._matchup = matchup
        self._referee = games[matchup.plan.game].referee
        self._tactics = tactics_of(matchup.plan.game)
        self._scene = _Unwatched(world, games)
        self._scene.random = random
        self._targets: dict[str, str] = {}  # by attacker
        self._fallen: set[str] = set()
        self._standing: list[Seat] = []
        self._round = 1

    @property
    def _party(self) -> Party:
        return self._scene.latest(self._matchup.party)

    def play(self) -> Tally:
        self._do(run_plan, self._matchup.plan.id)
        self._do(self._tactics.opening)
        while not (result := self._result()):
            self._do(self._tactics.next_turn)
            if self._party.round > self._matchup.rounds:
                result = self._result_at_the_limit()
                break
            if self._party.round > self._round:
                self._begin_round()
            self._take_turn()
        return Tally.of_one(result, self._round, [each.id in self._fallen for each in self._matchup.members])

    def _do(self, action: Any, *arguments: object) -> None:
        party = self._scene.put(action(self._party, self._scene, *arguments))
        scene = self._scene
        self._standing = [
            each for each in self._referee.of(party).seats if not self._referee.is_out(party, scene, each)
        ]
        self._fallen.update(set(party.members) - {each.id for each in self._standing})

    def _begin_round(self) -> None:
        self._round = self._party.round
        for group in reinforcements(self._party, self._scene):
            if group.arrives <= self._round:
                self._do(bring_in, group.id)
                self._do(self._tactics.opening)

    def _take_turn(self) -> None:
        with suppress(Refusal):
            while target := self._target():
                self._do(self._tactics.attack, target)
                if not self._tactics.has_actions_left(self._party, self._scene):
                    break

    def _target(self) -> str:
        """The same enemy until they fall; then one whom the fewest are fighting."""
        actor = self._referee.actor(self._party)
        enemies = [each.id for each in self._standing if each.hostile != actor.hostile]
        if enemies and self._targets.get(actor.id) not in enemies:
            crowds = Counter(self._targets.get(each.id) for each in self._standing)
            self._scene.random.shuffle(enemies)
            self._targets[actor.id] = min(enemies, key=crowds.__getitem__)
        return self._targets[actor.id] if enemies else ""

    def _members_standing(self) -> int:
        return sum(not each.hostile for each in self._standing)

    def _result(self) -> Result | None:
        members = self._matchup.members
        scene = self._scene
        if not self._members_standing() and (self._tactics.timed or any(drop_in_of(each, scene) for each in members)):
            self._do(end_round)  # at which the dying can still be saved
        opposed = any(each.hostile for each in self._standing) or reinforcements(self._party, scene)
        if self._members_standing():
            return None if opposed else Result.WIN
        return Result.LOSS if opposed else Result.STALEMATE

    def _result_at_the_limit(self) -> Result:
        if not self._tactics.timed:
            return Result.STALEMATE
        return Result.WIN if self._members_standing() == len(self._matchup.members) else Result.LOSS


def play_fights(matchup: Matchup, games: Games, seed: str, numbers: Iterable[int]) -> Tally:
    """Each fight's dice follow from the seed and its number, so it makes no difference who plays which."""
    if tactics_of(matchup.plan.game).statements:
        return Simulation(matchup, games).play(seed, numbers)
    party = _Unstored.model_construct(**dict(matchup.party)).with_addon(Plans(plans=(matchup.plan,)))
    world = MemoryWorld([*matchup.packs, *matchup.members, party])
    return sum((_Fight(matchup, world, games, Random(f"{seed}/{each}")).play() for each in numbers), Tally())
