"""What a recap tells of, such as fights, deaths and levels. They are found by comparing, so no game reports them."""

from collections.abc import Iterable, Iterator, KeysView
from functools import lru_cache

from gritdesk_rules.actions.log import Event, LogEntry
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_lent_by
from gritdesk_rules.combat.referee import referee_of, running_referee
from gritdesk_rules.combat.seats import Seat
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.rows import Item
from gritdesk_rules.party.health import is_dead
from gritdesk_rules.party.stash import Stash
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed

_MOST_NAMED = 8


def milestones(changed: Iterable[Document], scene: Scene) -> list[LogEntry]:
    """Of an action that has ended in this scene, and is not yet stored."""
    earlier = scene.before()
    pairs = [(earlier.find(each.id), each) for each in changed]
    holders = {after.id: (_belongings(before), _belongings(after)) for before, after in pairs}
    # What one holder has handed to another is no news.
    handed = {name for had, has in holders.values() for name in had - has}
    found: list[LogEntry] = []
    for before, after in pairs:
        if isinstance(before, Character) and isinstance(after, Character) and before.game == after.game:
            told = list(_of_character(before, earlier, after, scene))
        elif isinstance(before, Party) and isinstance(after, Party):
            told = list(_of_party(before, earlier, after))
        else:
            continue
        told += _gains(after, *holders[after.id], handed)
        for game in scene.games_of(after):
            if drop_in := drop_in_lent_by(game):
                told += drop_in.milestones(before, after, scene)
        found += (LogEntry(title=text, event=event, about=after.id) for event, text in told)
    return found


def _of_character(before: Character, earlier: Scene, after: Character, scene: Scene) -> Iterator[tuple[Event, str]]:
    if after.level > before.level:
        yield Event.LEVEL, tr("{name} reached level {level}.", name=after.title, level=after.level)
    referee = referee_of(scene.game(after))
    for toxin in sorted({*referee.toxins(after)} - {*referee.toxins(before)}):
        yield Event.POISON, tr("{name} was poisoned with {toxin}.", name=after.title, toxin=toxin)
    if is_dead(after, scene) and not is_dead(before, earlier):
        yield Event.DEATH, tr("{name} died.", name=after.title)
    elif _is_down(after, scene) and not _is_down(before, earlier):
        yield Event.FALL, tr("{name} went down.", name=after.title)


def _gains(holder: Document, had: KeysView[str], has: KeysView[str], handed: set[str]) -> Iterator[tuple[Event, str]]:
    """A thing that was only renamed leaves the count as it was."""
    if len(has) > len(had) and (new := [each for each in has if each not in had and each not in handed]):
        yield Event.ITEM, tr("{name} gained {things}.", name=holder.title, things=_named(new))


def _belongings(holder: Document | None) -> KeysView[str]:
    items: Iterable[Item] = ()
    if isinstance(holder, Character):
        items = holder.inventory
    elif isinstance(holder, Party):
        items = holder.addon(Stash).items
    return dict.fromkeys(each.name for each in items).keys()


def _is_down(character: Character, scene: Scene) -> bool:
    """As their game's referee would judge it, whether or not there is a fight."""
    referee = referee_of(scene.game(character))
    alone, seat = _seated_alone(character.id, referee.model.seat_model)
    return referee.is_out(scene.party_of(character) or alone, scene, seat)


@lru_cache(maxsize=16)
def _seated_alone(identity: str, seat_model: type[Seat]) -> tuple[Party, Seat]:
    return Party.model_construct(id="", members=(identity,)), seat_model.model_construct(id=identity)


def _of_party(before: Party, earlier: Scene, after: Party) -> Iterator[tuple[Event, str]]:
    referee = running_referee(before, earlier)
    if not referee or referee.is_running(after):
        return
    if foes := [seat for seat in referee.of(before).seats if seat.hostile]:
        text = trn(
            "A fight against {foes} ended in round {count}.",
            "A fight against {foes} ended after {count} rounds.",
            before.round,
            foes=_named(seat.name for seat in foes),
        )
        yield Event.FIGHT, text


def _named(names: Iterable[str]) -> str:
    words = [shown(each) for each in names]
    if len(words) > _MOST_NAMED:
        words[_MOST_NAMED - 1 :] = [trn("{count} other", "{count} others", len(words) - _MOST_NAMED + 1)]
    return listed(words)
