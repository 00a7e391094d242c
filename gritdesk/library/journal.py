"""A character's or party's log, as game nights with notes and a recap."""

from dataclasses import dataclass
from functools import cached_property

from gritdesk.library import history
from gritdesk.library.database import Database
from gritdesk.library.history import Step
from gritdesk.library.listing import searchable
from gritdesk.library.session import Request, log_entries
from gritdesk_rules.actions.log import MILESTONES, Event, LogEntry
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

NIGHTS_APART = 6 * 3600  # seconds; a longer pause begins another night, even if nobody said so
_CLOCK_CORRECTION = 600  # seconds; after a clock is set back by more, the pause is not known
NOTE_LIMIT = 2000


@dataclass(frozen=True)
class Night:
    steps: tuple[Step, ...]  # oldest first

    @property
    def began(self) -> float:
        return self.steps[0].time

    @cached_property
    def title(self) -> str:
        """The last one that it was given, or nothing."""
        entries = (entry for step in self.steps if _has_event(step, Event.TITLE) for entry in log_entries(step))
        return ["", *(each.title for each in entries if each.event == Event.TITLE)][-1]

    @property
    def rolls(self) -> int:
        """An archive of format 2 has the faces in its log, but not the dice."""
        return sum(step.dice not in ("", "[]") or '"faces": [{' in step.log for step in self.steps)

    @cached_property
    def _all_entries(self) -> list[LogEntry]:
        return [entry for step in self.steps for entry in log_entries(step)]

    @property
    def entries(self) -> list[LogEntry]:
        """The rolls and the notes between them."""
        return [each for each in self._all_entries if each.event not in MILESTONES]

    @cached_property
    def recap(self) -> dict[Event, list[str]]:
        """Each kind of milestone, and the notes, if there were any. Of a character's levels, the last is told."""
        kinds = (*MILESTONES, Event.NOTE)
        marked = [entry for step in self.steps if _has_event(step) for entry in log_entries(step)]
        last_levels = {each.about: each for each in marked if each.event == Event.LEVEL}
        told = [each for each in marked if each.event != Event.LEVEL or each is last_levels[each.about]]
        return {kind: lines for kind in kinds if (lines := [_told(each) for each in told if each.event == kind])}

    def matching(self, search: str) -> list[LogEntry]:
        """The entries, milestones too, that hold every word."""
        words = searchable(search).split()
        return [each for each, text in self._searchable if all(word in text for word in words)]

    @cached_property
    def _searchable(self) -> list[tuple[LogEntry, str]]:
        texts = (" ".join((each.title, *(line.text for line in each.lines))) for each in self._all_entries)
        return list(zip(self._all_entries, map(searchable, texts), strict=True))


def _has_event(step: Step, event: str = "") -> bool:
    """Without parsing, since a library may have years of rolls. A user's own quotes are escaped in the log."""
    return f'"event": "{event}' in step.log


def _told(entry: LogEntry) -> str:
    return " ".join(line.text for line in entry.lines) if entry.event == Event.NOTE else entry.title


def nights_of(database: Database, identity: str) -> list[Night]:
    """Newest first."""
    nights: list[list[Step]] = []
    for step in reversed(history.logged_steps(database, identity)):
        if not nights or _begins_a_night(step, nights[-1]):
            nights.append([])
        nights[-1].append(step)
    return [Night(tuple(steps)) for steps in reversed(nights)]


def _begins_a_night(step: Step, night: list[Step]) -> bool:
    """What follows the end of a night closely, such as levelling up, still belongs to it."""
    pause = step.time - night[-1].time
    return not -_CLOCK_CORRECTION <= pause <= NIGHTS_APART or _has_event(step, Event.NIGHT_STARTS)


def add_note(identity: str, text: str) -> Request:
    def write(scene: Scene) -> None:
        if not text.strip():
            raise Refusal(tr("Type the note first."))
        scene.report(tr("Note"), Event.NOTE)
        scene.say(text.strip()[:NOTE_LIMIT])

    return Request(tr("Add a note"), write, identity)
