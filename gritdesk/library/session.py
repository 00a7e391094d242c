"""The one path for every change: run the action, store it in one transaction, tell the listeners."""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass
from functools import partial
from random import Random

from gritdesk.files.pictures import Picture
from gritdesk.library import history
from gritdesk.library.clock import ClockWatch
from gritdesk.library.database import Database, Reader, Statement
from gritdesk.library.history import Step
from gritdesk.library.store import DamagedEntry, Store
from gritdesk_rules.actions.log import Event, LogEntry
from gritdesk_rules.actions.milestones import milestones
from gritdesk_rules.actions.perform import Change, Outcome, perform
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.throwers import thrower
from gritdesk_rules.dice.questions import Dice, Roll, Rolled
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed

TYPING_PAUSE = 3.0  # seconds; keystrokes closer together than this are one undo step
_NOT_TYPING = ("", 0.0)
_MOST_NAMES = 3  # in the label of a step


@dataclass(frozen=True)
class Request:
    label: str  # names the undo step
    change: Change
    subject: str = ""  # the document whose log tells of it, even if it does not change
    merge: str = ""  # changes in quick succession with the same key make one step
    pictures: tuple[Picture, ...] = ()
    also: Callable[[Reader], Iterable[Statement]] | None = None  # stored with it, and not taken back by undo


def log_entries(step: Step) -> list[LogEntry]:
    try:
        return [LogEntry.model_validate(each) for each in json.loads(step.log or "[]")]
    except (ValueError, TypeError):
        return [LogEntry(title=tr("This entry of the log is damaged."))]


def rolled_in(step: Step) -> list[Rolled]:
    try:
        return [(Roll(*roll), tuple(faces)) for roll, faces in json.loads(step.dice)]
    except (ValueError, TypeError):  # damage here must not bar the undo
        return []


class Session:
    def __init__(self, database: Database, clock: Callable[[], float] | None = None, seed: int | None = None) -> None:
        self.database = database
        self.games = games()
        self.store = Store(database, self.games)
        self.clock = clock or time.time
        self.random = Random(seed)
        self.listeners: list[Callable[[set[str]], None]] = []
        self.kept_dice: dict[str, list[Rolled]] = {}  # of undone rolls, by the subject of their request
        self._typing = _NOT_TYPING
        self._clock_watch = ClockWatch(database, self._steady_clock)

    def _steady_clock(self) -> float:
        """Only the real clock keeps pace with the monotonic one."""
        return time.monotonic() if self.clock is time.time else 0

    def scene(self, dice: Dice | None = None) -> Scene:
        return Scene(self.store, self.games, dice, self.clock(), self.store.pack_cache)

    def dice(self, typed: bool = False, subject: str = "") -> Dice:
        return Dice(random=None if typed else self.random, kept=self.kept_dice.get(subject, ()))

    def run(self, request: Request, scene: Scene | None = None) -> Outcome:
        """Raises Refusal or NeedInput, and then nothing has changed."""
        self._follow_the_clock()
        scene = scene or self.scene(self.dice(subject=request.subject))
        with self._changing() as touched:
            outcome = perform(request.change, scene)
            also = list(request.also(self.database)) if request.also else []
            if outcome.changed or outcome.entries:
                touched |= self._store(request, outcome, scene, also)
            elif also:
                self.store.write((), pictures=request.pictures, also=also)
                touched.add(request.subject)
        return outcome

    def look_for_outside_changes(self) -> None:
        """Such as those of `gritdesk library import`."""
        if changed := self._outside_changes():
            self._notify(changed)

    def _outside_changes(self) -> set[str]:
        if not self.database.changed_outside():
            return set()
        self._typing = _NOT_TYPING
        return {"", *self.store.forget()}

    @contextmanager
    def _changing(self) -> Iterator[set[str]]:
        """Works on the latest of everything, whoever wrote it. The listeners then hear of the ids put in the set."""
        touched: set[str] = set()
        try:
            with self.database.locked():
                touched |= self._outside_changes()
                yield touched
        finally:
            if touched:
                self._notify(touched)

    def _store(self, request: Request, outcome: Outcome, scene: Scene, also: list[Statement]) -> set[str]:
        touched = self._touched(request, outcome, scene)
        key = request.merge and f"{request.merge} {sorted(each.id for each in outcome.changed)}"
        merging = bool(key) and key == self._typing[0] and scene.now - self._typing[1] < TYPING_PAUSE
        if not merging:
            also = [*self._recording(request, outcome, scene, touched), *also]
        also.append(self._clock_watch.noting(self.clock()))
        self.store.write(outcome.changed, pictures=request.pictures, also=also, limited=True, amending=merging)
        self._typing = (key, scene.now)
        if scene.dice.rolled:
            self.kept_dice.pop(request.subject, None)
        return touched or {""}

    def _touched(self, request: Request, outcome: Outcome, scene: Scene) -> set[str]:
        """What changed, the subject, whoever rolled or took part, and their parties."""
        involved = {request.subject, *scene.involved, *(thrower(roll) for roll, _ in scene.dice.rolled)}
        documents = [*outcome.changed, *filter(None, map(scene.find, involved))]
        return {each.id for document in documents for each in (document, scene.group_of(document))}

    def _recording(self, request: Request, outcome: Outcome, scene: Scene, touched: set[str]) -> list[Statement]:
        last = history.next_undo(self.database)
        subject = scene.find(request.subject)
        names = [each.title for each in outcome.changed or filter(None, [subject])]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [tr("{count} more", count=len(names) - _MOST_NAMES + 1)]
        entries = [*outcome.entries, *milestones(outcome.changed, scene)]
        step = Step(
            id=last.id + 1 if last else 1,
            label=f"{request.label} ({listed(names)})" if names else request.label,
            time=scene.now,
            subject=request.subject,
            dice=json.dumps([(astuple(roll), faces) for roll, faces in scene.dice.rolled]),
            log=json.dumps([entry.model_dump(exclude_defaults=True) for entry in entries]),
        )
        logged = set(touched if entries else ())
        for fight in (scene.find(each.about) for each in entries if each.event == Event.FIGHT):
            logged.update(fight.members if isinstance(fight, Party) else ())
        old_bodies = {each.id: self.store.body(each.id) for each in outcome.changed}
        return history.recording(step, old_bodies, logged)

    def undo(self) -> Step:
        """The step's `subject` is then a character or party to show, or nothing if there is none left."""
        with self._changing() as touched:
            if not (step := history.next_undo(self.database)):
                raise Refusal(tr("There is nothing to undo."))
            shown = self._swap(step, touched)
            if rolled := rolled_in(step):
                self.kept_dice[step.subject] = rolled
        return shown

    def redo(self) -> Step:
        with self._changing() as touched:
            if not (step := history.next_redo(self.database)):
                raise Refusal(tr("There is nothing to redo."))
            self.kept_dice.pop(step.subject, None)
            return self._swap(step, touched)

    def _swap(self, step: Step, touched: set[str]) -> Step:
        others = history.other_bodies(self.database, step.id)
        documents = []
        removed = [each for each, body in others.items() if body is None]
        for identity, body in others.items():
            # The present copy is sound, and one bad snapshot must not bar the steps behind it.
            with suppress(DamagedEntry):
                documents += [self.store.decode(identity, body)] if body else []
        present = {each: self.store.body(each) for each in others}
        self.store.write(documents, removed, also=history.swapping(step.id, present))
        self._typing = _NOT_TYPING
        touched |= {*others, step.subject}
        found = map(self.store.find, (step.subject, *others))
        return step._replace(subject=next((each.id for each in found if isinstance(each, Character | Party)), ""))

    def pass_deadlines(self) -> list[LogEntry]:
        """End whatever has run out by the clock. This is no undo step."""
        self._follow_the_clock()
        if self.store.next_deadline():
            self.database.write_if_possible([self._clock_watch.noting(self.clock())])
        notices: list[LogEntry] = []
        done = set()
        while (due := self.store.next_deadline()) and due[1] <= self.clock() and due not in done:
            done.add(due)
            with self._changing() as touched:
                outcome = perform(partial(_pass_deadline, identity=due[0]), self.scene())
                self.store.write(outcome.changed)
                self._typing = _NOT_TYPING
                touched.update(each.id for each in outcome.changed)
            notices += outcome.entries
        return notices

    def _follow_the_clock(self) -> None:
        """If the clock was set back, so is every deadline. This is no undo step."""
        if not self.store.next_deadline() or not self._clock_watch.set_back_by(self.clock()):
            return
        with self._changing() as touched:
            seconds = self._clock_watch.set_back_by(self.clock())  # another program may have been first
            change = partial(_set_deadlines_back, identities=self.store.ids_with_deadlines(), seconds=seconds)
            outcome = perform(change, self.scene())
            self.store.write(outcome.changed, also=[self._clock_watch.noting(self.clock())])
            self._typing = _NOT_TYPING
            touched.update(each.id for each in outcome.changed)

    def _notify(self, changed: set[str]) -> None:
        for listener in self.listeners:
            listener(changed)


def _set_deadlines_back(scene: Scene, identities: list[str], seconds: float) -> None:
    for identity in identities:
        for game in scene.games.values():
            if document := scene.find(identity):
                game.clock_set_back(document, scene, seconds)


def _pass_deadline(scene: Scene, identity: str) -> None:
    for game in scene.games.values():
        document: Document | None = scene.find(identity)
        if document:
            game.pass_deadline(document, scene)
