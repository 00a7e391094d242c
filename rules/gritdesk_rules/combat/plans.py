"""The encounters that a party has prepared, and running one."""

from typing import Any

from pydantic import Field

from gritdesk_rules.actions.scene import Games, Scene
from gritdesk_rules.combat.referee import Referee, referee_of, running_referee
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import NAME_LIMIT, Frozen, Many, Name, Prose, by_identity, parse
from gritdesk_rules.model.documents import Addon, Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

MAX_OPPONENTS = 40
LAST_ARRIVAL = 20


class Group(Frozen):
    """Opponents of one kind."""

    id: str
    opponent: dict[str, Any]  # a copy, in the form that the plan's game gives it
    count: int = Field(default=1, ge=1, le=MAX_OPPONENTS)
    arrives: int = Field(default=1, ge=1, le=LAST_ARRIVAL)  # the round
    gm_notes: Prose = ""

    @property
    def hidden(self) -> bool:
        return self.arrives > 1

    def stats(self, referee: Referee[Any, Any]) -> Content:
        """Remembered, since the Prepare tab asks after every click."""
        model: type[Content] = referee.opponent
        return by_identity(model, self.opponent, lambda: parse(model, self.opponent))


class Plan(Frozen):
    id: str
    game: str
    name: Name = ""
    groups: Many[Group] = ()
    gm_notes: Prose = ""
    played: bool = False
    created: float = 0  # tells it from a plan to which another library gave the same id

    @property
    def title(self) -> str:
        return self.name or tr("Unnamed encounter")

    @property
    def size(self) -> int:
        return sum(each.count for each in self.groups)

    def group(self, identity: str) -> Group:
        if not (found := next((each for each in self.groups if each.id == identity), None)):
            raise Refusal(tr("Those opponents are no longer in the encounter."))
        return found

    def with_group(self, identity: str, **changes: Any) -> "Plan":
        return self.but(groups=tuple(each.but(**changes) if each.id == identity else each for each in self.groups))


class Plans(Addon):
    key = "campaign.plans"

    plans: Many[Plan] = ()
    numbered: int = Field(default=0, ge=0)  # plans and groups that have been given an id


def plans_of(party: Party) -> tuple[Plan, ...]:
    return party.addon(Plans).plans


def find_plan(party: Party, identity: str) -> Plan | None:
    return next((each for each in plans_of(party) if each.id == identity), None)


def plan_of(party: Party, identity: str) -> Plan:
    if not (found := find_plan(party, identity)):
        raise Refusal(tr("That encounter is no longer prepared."))
    return found


def check_campaign(party: Party, games: Games) -> None:
    """Refuses what could not be shown or run."""
    for plan in plans_of(party):
        if plan.game not in games:
            raise Refusal(
                tr(
                    "the encounter '{name}' is for a game '{game}', which GritDesk lacks",
                    name=plan.title,
                    game=plan.game,
                )
            )
        for group in plan.groups:
            group.stats(referee_of(games[plan.game]))


def likeliest_game(party: Party, scene: Scene) -> str:
    """The game that most of the members belong to."""
    played = [each.game for each in scene.members(party)]
    return max(played or scene.games, key=played.count)


def _stored(party: Party, plans: tuple[Plan, ...]) -> Party:
    return party.with_addon(party.addon(Plans).but(plans=plans))


def _new_id(party: Party) -> tuple[Party, str]:
    number = party.addon(Plans).numbered + 1
    return party.with_addon(party.addon(Plans).but(numbered=number)), str(number)


def _with_plan(party: Party, plan: Plan) -> Party:
    if plan.size > MAX_OPPONENTS:
        raise Refusal(tr("A prepared encounter has {most} opponents at most.", most=MAX_OPPONENTS))
    return _stored(party, tuple(plan if each.id == plan.id else each for each in plans_of(party)))


# Preparing


def add_plan(party: Party, scene: Scene, game: str = "") -> Party:
    name = tr("Encounter {number}", number=len(plans_of(party)) + 1)
    return with_plan_added(party, Plan(id="", game=game or likeliest_game(party, scene), name=name, created=scene.now))


def with_plan_added(party: Party, plan: Plan) -> Party:
    """It gets an id of this party's, and groups that are added to it later cannot clash with those that it has."""
    highest = max((int(each.id) for each in plan.groups if each.id.isdecimal()), default=0)
    party = party.with_addon(party.addon(Plans).but(numbered=max(party.addon(Plans).numbered, highest)))
    party, identity = _new_id(party)
    return _stored(party, (*plans_of(party), plan.but(id=identity)))


def copy_plan(party: Party, scene: Scene, plan: str) -> Party:
    original = plan_of(party, plan)
    name = tr("{name} (copy)", name=original.title)[:NAME_LIMIT]
    return with_plan_added(party, original.but(name=name, played=False, created=scene.now))


def copy_plan_to(party: Party, scene: Scene, plan: str, other: str) -> Party:
    original = plan_of(party, plan)
    receiver = scene.get(other, Party)
    scene.put(with_plan_added(receiver, original.but(played=False, created=scene.now)))
    scene.report(tr("A prepared encounter is copied to {party}", party=receiver.title))
    return party


def remove_plan(party: Party, scene: Scene, plan: str) -> Party:
    return _stored(party, tuple(each for each in plans_of(party) if each.id != plan))


def change_plan(party: Party, scene: Scene, plan: str, **changes: Any) -> Party:
    before = plan_of(party, plan)
    if before.groups and changes.get("game", before.game) != before.game:
        raise Refusal(tr("Its opponents belong to these rules. Remove them first."))
    return _with_plan(party, before.but(**changes))


def add_group(party: Party, scene: Scene, plan: str, opponent: Content, count: int = 1, gm_notes: str = "") -> Party:
    """More of a kind that is there from the start join their group."""
    before = plan_of(party, plan)
    data = opponent.model_dump(mode="json")
    if same := next((each for each in before.groups if each.opponent == data and not each.hidden), None):
        return _with_plan(party, before.with_group(same.id, count=same.count + count))
    party, identity = _new_id(party)
    group = Group(id=identity, opponent=data, gm_notes=gm_notes).but(count=count)
    return _with_plan(party, before.but(groups=(*before.groups, group)))


def change_group(party: Party, scene: Scene, plan: str, group: str, **changes: Any) -> Party:
    return _with_plan(party, plan_of(party, plan).with_group(group, **changes))


def remove_group(party: Party, scene: Scene, plan: str, group: str) -> Party:
    before = plan_of(party, plan)
    return _with_plan(party, before.but(groups=tuple(each for each in before.groups if each.id != group)))


def villain(character: Character, scene: Scene, game: str) -> Content:
    if character.game != game:
        rules = scene.games[game].name
        raise Refusal(tr("{name} is not a character of {game}.", name=character.title, game=rules))
    opponent: Content = referee_of(scene.games[game]).as_opponent(character, scene)
    return opponent


# Running


def running_plan(party: Party, scene: Scene) -> Plan | None:
    referee = running_referee(party, scene)
    return find_plan(party, referee.of(party).plan) if referee else None


def run_plan(party: Party, scene: Scene, plan: str) -> Party:
    prepared = plan_of(party, plan)
    if not prepared.groups:
        raise Refusal(tr("Add opponents first."))
    referee = referee_of(scene.games[prepared.game])
    party = referee.start(_with_plan(party, prepared.but(played=True)), scene, prepared.name)
    party = referee.change(party, scene, plan=plan)
    for group in prepared.groups:
        if not group.hidden:
            party = bring_in(party, scene, group.id)
    return party


def reinforcements(party: Party, scene: Scene) -> list[Group]:
    """The groups of the running encounter that have yet to be seated."""
    plan = running_plan(party, scene)
    referee = running_referee(party, scene)
    if not plan or not referee or referee_of(scene.games[plan.game]) is not referee:
        return []
    return [each for each in plan.groups if each.id not in referee.of(party).arrived]


def bring_in(party: Party, scene: Scene, group: str) -> Party:
    referee = running_referee(party, scene)
    waiting = next((each for each in reinforcements(party, scene) if each.id == group), None)
    if not referee or not waiting:
        raise Refusal(tr("They are in the encounter already."))
    party = referee.add_opponents(party, scene, waiting.stats(referee), waiting.count, waiting.gm_notes)
    return referee.change(party, scene, arrived=(*referee.of(party).arrived, group))


def reset_plan(party: Party, scene: Scene, plan: str) -> Party:
    """A running encounter starts again with fresh opponents. The members keep what it has done to them."""
    running = running_plan(party, scene)
    referee = running_referee(party, scene)
    if referee and running and running.id == plan:
        return run_plan(referee.end(party, scene), scene, plan)
    if not plan_of(party, plan).played:
        raise Refusal(tr("It has not been run yet."))
    return change_plan(party, scene, plan, played=False)
