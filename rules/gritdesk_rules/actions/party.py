"""Membership, and the clock of rounds and game nights that all games share."""

from collections.abc import Callable
from typing import Protocol, TypeVar, cast

from pydantic import Field

from gritdesk_rules.actions import conditions
from gritdesk_rules.actions.log import Event
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.drop_in import drop_in_lent_by
from gritdesk_rules.dice.questions import NeedInput
from gritdesk_rules.model.base import toggled
from gritdesk_rules.model.documents import Addon, Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

D = TypeVar("D", bound=Document)


class GameNight(Addon):
    key = "party.night"

    running: bool = Field(default=False, title=tr("Game night"))


def is_night_running(party: Party) -> bool:
    return party.addon(GameNight).running


def add_member(party: Party, scene: Scene, identity: str) -> Party:
    """A character is in one party at most, so this takes them out of any other."""
    character = scene.get(identity, Character)
    if character.binned:
        raise Refusal(tr("{name} is in the bin.", name=character.title))
    if identity in party.members:
        raise Refusal(tr("{name} is already in {party}.", name=character.title, party=party.title))
    if scene.party_of(character):
        leave_party(character, scene)
    if character.retired:
        scene.put(character.but(retired=False))
    scene.report(tr("{name} joins {party}", name=character.title, party=party.title))
    return party.but(members=(*party.members, identity))


def remove_member(party: Party, scene: Scene, identity: str) -> Party:
    return party.but(members=toggled(party.members, identity, present=False))


def hand_over_place(party: Party, scene: Scene, old: str, new: str) -> Party:
    """The newcomer takes the old member's place, and their group if the party is split. The old one retires."""
    leaving = scene.get(old, Character)
    joining = scene.get(new, Character)
    add_member(party, scene, new)
    scene.put(leaving.but(retired=True))
    scene.report(tr("{new} takes the place of {old}", new=joining.title, old=leaving.title))
    scene.report(tr("{new} took the place of {old}.", new=joining.title, old=leaving.title), Event.REPLACEMENT)
    party = party.but(members=tuple(new if each == old else each for each in party.members))
    for game in scene.games.values():
        if drop_in := drop_in_lent_by(game):
            party = drop_in.replace_member(party, scene, leaving, joining)
    return party


def leave_party(document: D, scene: Scene) -> D:
    if not (party := scene.party_of(document)):
        raise Refusal(tr("{name} is in no party.", name=document.title))
    scene.put(remove_member(party, scene, document.id))
    return document


class _RoundKeeper(Protocol):
    """What the clock needs of a `Referee`, which itself depends on the clock."""

    @property
    def model(self) -> type[Addon]: ...

    def is_running(self, party: Party) -> bool: ...

    def finish_turn(self, party: Party, scene: Scene) -> Party: ...

    def new_round(self, party: Party, scene: Scene) -> Party: ...

    def encounter_ends(self, party: Party, scene: Scene) -> object: ...

    def clear(self, party: Party, scene: Scene) -> object: ...

    def end(self, party: Party, scene: Scene) -> Party: ...


class _Refereed(Protocol):
    referee: _RoundKeeper


def _referees(scene: Scene) -> list[_RoundKeeper]:
    return [cast(_Refereed, game).referee for game in scene.games.values()]


def _for_the_group(document: D, scene: Scene, change: Callable[[Document, Scene], None]) -> D:
    """`change` is given the document's party, or else the document, and puts all that it changes."""
    return scene.staged(document, lambda: change(scene.group_of(document), scene))


def end_round(document: D, scene: Scene) -> D:
    """Ends the round for the whole party, whichever sheet it is asked from."""
    group = scene.group_of(document)
    scene.report(tr("Round {number} ends", number=group.round) if isinstance(group, Party) else tr("The round ends"))
    return _for_the_group(document, scene, close_round)


def close_round(group: Document, scene: Scene) -> None:
    """All that the end of a round brings, under the log entry that the caller has started."""
    group = scene.latest(group)
    referees = [each for each in _referees(scene) if each.model.key in group.addons]
    if isinstance(group, Party):
        for each in referees:
            group = each.finish_turn(group, scene)
        group = scene.put(group.but(round=group.round + 1))
    for game in scene.games.values():
        game.end_round(scene.latest(group), scene)
    _end_conditions(group, scene, conditions.after_round)
    # After the members' own upkeep, so that what an encounter does now is not undone by it.
    for each in referees:
        scene.put(each.new_round(scene.get(group.id, Party), scene))


def end_fight(document: D, scene: Scene) -> D:
    """From a sheet. A party's encounter ends with it, and a fight that the GM runs on paper ends in the same way."""
    return _for_the_group(document, scene, _end_fight)


def _end_fight(group: Document, scene: Scene) -> None:
    referees = _referees(scene)
    if isinstance(group, Party) and (running := next((each for each in referees if each.is_running(group)), None)):
        scene.put(running.end(group, scene))
        return
    scene.report(tr("The fight ends"))
    close_round(group, scene)
    # A referee reaches characters through their party, so one who is alone is lent an unstored one.
    party = scene.latest(group) if isinstance(group, Party) else Party.model_construct(id="", members=(group.id,))
    for each in referees:
        each.encounter_ends(party, scene)
    _end_conditions(group, scene, conditions.after_fight)
    for each in referees:
        each.clear(party, scene)
    if isinstance(group, Party):
        scene.put(scene.latest(group).but(round=1))


def counts_rounds(member: Character, scene: Scene) -> bool:
    """Whether the end of a round would do anything to them."""
    trial = scene.fork()
    try:
        close_round(member, trial)
    except NeedInput:
        return True
    return trial.latest(member) != member


def _end_conditions(group: Document, scene: Scene, action: Action[Character]) -> None:
    for each in scene.members(scene.latest(group)):
        after = action(each, scene)
        if after is not each:
            scene.put(after)


def start_night(document: D, scene: Scene) -> D:
    return _for_the_group(document, scene, _start_night)


def _start_night(group: Document, scene: Scene) -> None:
    scene.report(tr("The game night starts"), Event.NIGHT_STARTS)
    if isinstance(group, Party):
        scene.put(group.but(round=1).with_addon(GameNight(running=True)))
    for game in scene.games.values():
        game.start_night(scene.latest(group), scene)


def end_night(document: D, scene: Scene) -> D:
    return _for_the_group(document, scene, _end_night)


def _end_night(group: Document, scene: Scene) -> None:
    scene.report(tr("The game night ends"))
    close_round(group, scene)
    for game in scene.games.values():
        game.end_night(scene.latest(group), scene)
    _end_conditions(group, scene, conditions.after_night)
    group = scene.latest(group)
    if isinstance(group, Party) and is_night_running(group):
        scene.put(group.with_addon(GameNight()))
