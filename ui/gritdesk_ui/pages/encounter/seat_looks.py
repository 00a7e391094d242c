"""What each seat in an encounter's list shows."""

from typing import NamedTuple

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.display import Gauge
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.seats import RealDice, Seat, Standing
from gritdesk_rules.content.chosen_packs import chosen_names
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.party.health import condition_names, conditions_on
from gritdesk_rules.sheet.assembly import status_of
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.pages.game_parts import EncounterPages

_STANDINGS = {
    Standing.ACTING: tr("▶ Acting"),
    Standing.DONE: tr("✓ Done"),
    Standing.OUT: tr("Out"),
    Standing.WAITING: "",
}
_MOST_BARS = 2


class SeatLook(NamedTuple):
    name: str = ""
    note: str = ""
    hostile: bool = False
    standing: Standing = Standing.WAITING
    targeted: bool = False
    gauges: tuple[Gauge, ...] = ()
    beside_bars: str = ""  # the note, without what the bars show

    @property
    def mark(self) -> str:
        return tr("Target") if self.targeted else _STANDINGS[self.standing]


class _Health(NamedTuple):
    status: str
    gauges: tuple[Gauge, ...]
    brief: tuple[str, ...]  # what the gauges do not show


def _of_member(member: Character, scene: Scene) -> _Health:
    games = reversed(scene.games_of(member))  # a drop-in first, since its track takes the hits
    gauges = tuple(each for game in games for each in referee_of(game).gauges(member, scene))
    unsaid = [] if scene.game(member).status_has_conditions else conditions_on(member)
    status = " · ".join((status_of(member, scene), *unsaid))
    return _Health(status, gauges[:_MOST_BARS], condition_names(member, scene))


def _has_deadline(member: Document, scene: Scene) -> bool:
    """Their status then tells the time that is left."""
    return any(game.next_deadline(member) is not None for game in scene.games_of(member))


class SeatLooks:
    def __init__(self, bind: Binder[Party], light: Spotlight, pages: EncounterPages, names: dict[str, str]) -> None:
        self._bind = bind
        self._light = light
        self._pages = pages
        self._referee = light.referee
        self._names = names
        self._known: dict[str, tuple[object, SeatLook]] = {}  # by seat, each with what it was read from

    def read(self, party: Party) -> list[SeatLook]:
        """A click changes two or three seats, so only those are read again."""
        scene = self._bind.scene
        encounter = self._referee.of(party)
        real_dice = party.addon(RealDice).chosen
        target = self._light.target()
        # A member's rules follow from these and the member.
        rules = (scene.rules(party), party.house_rules, chosen_names(party), scene.installed_packs())
        for seat in encounter.seats:
            member = scene.find(seat.id) if seat.is_member else None
            marks = (*self._pages.marks(party, scene, seat), *([tr("real dice")] if real_dice.get(seat.id) else []))
            now = scene.now if member and member.addons and _has_deadline(member, scene) else 0
            roles = (seat.id == encounter.active, seat.id == target)
            source = (seat, member, rules, marks, roles, now)
            if seat.id not in self._known or self._known[seat.id][0] != source:
                self._known[seat.id] = source, self._look(party, seat, member, marks)
        return [self._known[seat.id][1] for seat in encounter.seats]

    def _look(self, party: Party, seat: Seat, member: Document | None, marks: tuple[str, ...]) -> SeatLook:
        scene = self._bind.scene
        health = _of_member(member, scene) if isinstance(member, Character) else self._of_other(party, seat)
        return SeatLook(
            self._names[seat.id],
            " · ".join(filter(None, (*seat.conditions, health.status, *marks))),
            seat.hostile,
            self._referee.standing(party, scene, seat),
            self._light.target() == seat.id,
            health.gauges,
            " · ".join(filter(None, (*seat.conditions, *health.brief, *marks))),
        )

    def _of_other(self, party: Party, seat: Seat) -> _Health:
        scene = self._bind.scene
        status = self._referee.status(party, scene, seat)
        most = self._referee.full_endurance(party, scene, seat) if seat.hostile else 0
        gauges = (Gauge("", self._referee.endurance(party, scene, seat), most, "bad"),) if most else ()
        return _Health(status, gauges, (self._referee.beside_bar(party, scene, seat) if gauges else status,))
