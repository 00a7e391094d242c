"""What a player wants to be good at, and how a build is measured against that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from uuid import UUID

from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.advice.results import Result
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast.simulation import Simulation, matchup_of
from gritdesk_rules.combat.plans import Group, Plan
from gritdesk_rules.content.entries import Content
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.omissions import freshened
from gritdesk_rules.text.language import tr

Progress = Callable[[float], object]  # told the share that is done; it may raise to stop the work
ROUNDS_STANDING = 3
_PARTY = str(UUID(int=0))
_FIRST_FIGHTS = 30  # builds that go exactly alike in these are played on as one
_FIGHTS_EACH = (120, 1000)  # the fewest and the most


class Goal(StrEnum):
    WIN = "win"
    STAND = "stand"
    CHECK = "check"


@dataclass(frozen=True)
class Aim:
    goal: Goal
    opponent: Content | None = None
    count: int = 1
    check: str = ""
    target: int = 0

    def figure(self, result: Result) -> str:
        if self.goal == Goal.WIN:
            return tr("wins {chance}", chance=result.text)
        if self.goal == Goal.STAND:
            return tr("stays standing {chance}", chance=result.text)
        return tr("passes {chance}", chance=result.text)

    def gain(self, before: Result, after: Result) -> str:
        if not after.differs_from(before):
            return tr("no clear change") if after.fights else tr("no change")
        return f"{self.figure(before)} → {after.text}"


def snapshot(scene: Scene, *characters: Character) -> Scene:
    """A scene that needs no library, so that another thread can use it. Its subject is the first character."""
    parties = filter(None, map(scene.party_of, characters))
    world = MemoryWorld([*scene.installed_packs(), *parties, *characters])
    return Scene(world, scene.games).about(characters[0])


def _alone(character: Character, scene: Scene) -> tuple[Character, Scene]:
    """Rested and out of any party, with the rules and packs that they have in it."""
    lone = character.but(house_rules=dict(scene.rules(character).overrides), retired=False, binned=False)
    packs = [each.but(enabled=True) for each in scene.about(character).content_packs()]
    own_scene = Scene(MemoryWorld([*packs, lone]), scene.games)
    lone = freshened(lone, own_scene)
    return lone, Scene(MemoryWorld([*packs, lone]), scene.games)


def _exact(character: Character, scene: Scene, aim: Aim) -> Result:
    lone, own_scene = _alone(character, scene)
    try:
        return Result(definition_of(scene.game(lone)).advisor.check_chance(lone, own_scene, aim.check, aim.target))
    except Refusal:  # they cannot roll it at all
        return Result(0)


class _Trial:
    """One build's fights, alone against the aim's opponents."""

    def __init__(self, character: Character, scene: Scene, aim: Aim) -> None:
        if not aim.opponent:
            raise Refusal(tr("Pick an opponent."))
        lone, own_scene = _alone(character, scene)
        party = own_scene.put(Party(id=_PARTY, members=(lone.id,)))
        group = Group(id="1", opponent=aim.opponent.model_dump(mode="json"), count=aim.count)
        plan = Plan(id="1", game=lone.game, groups=(group,))
        matchup = matchup_of(party, own_scene, plan, ROUNDS_STANDING, rested=True, style=Style.SENSIBLE)
        if aim.goal == Goal.STAND:
            matchup = replace(matchup, timed_styles=frozenset(Style))
        self._must_win = aim.goal == Goal.WIN
        self._simulation = Simulation(matchup, scene.games)
        self._fights = 0
        self._successes = 0

    def play_up_to(self, fights: int) -> tuple[object, ...]:
        """Gives the course of the new fights."""
        tallies = [self._simulation.play(Random(number)) for number in range(self._fights, fights)]
        for tally in tallies:
            succeeded = tally.wins if self._must_win else not tally.costly
            self._successes |= int(succeeded) << self._fights
            self._fights += 1
        return tuple((each.wins, each.costly, each.rounds, *each.spent.values()) for each in tallies)

    @property
    def result(self) -> Result:
        return Result(self._successes.bit_count() / self._fights, self._fights, self._successes)


def measure(builds: Sequence[Character], scene: Scene, aim: Aim, fights: int, progress: Progress) -> list[Result]:
    """Exactly for a check. Else about `fights` are shared among the builds, which all get the same seeds."""
    if aim.goal == Goal.CHECK:
        return [_exact(each, scene, aim) for each in builds]
    by_course: dict[tuple[object, ...], _Trial] = {}
    trials = []
    for place, build in enumerate(builds):
        progress(0.3 * place / len(builds))
        trial = _Trial(build, scene, aim)
        trials.append(by_course.setdefault(trial.play_up_to(_FIRST_FIGHTS), trial))
    fewest, most = _FIGHTS_EACH
    share = min(max(fights // len(by_course), fewest), most)
    for place, trial in enumerate(by_course.values()):
        for played in range(fewest, share + fewest, fewest):
            progress(0.3 + 0.7 * (place + played / (share + fewest)) / len(by_course))
            trial.play_up_to(min(played, share))
    return [each.result for each in trials]
