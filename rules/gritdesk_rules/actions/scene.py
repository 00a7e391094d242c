"""All that an action may see and do: documents, rules, dice, the time and the log."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar, cast

from gritdesk_rules.actions.log import Event, Face, Line, LogEntry, Tone
from gritdesk_rules.content.chosen_packs import chosen_names, has_chosen, packs_reaching, with_needed
from gritdesk_rules.content.entries import K, merged
from gritdesk_rules.content.pack_entries import pack_entries
from gritdesk_rules.dice.questions import MAX_DICE, Amount, Choice, Dice, Offer, Roll, is_result
from gritdesk_rules.games.hooks import GameHooks
from gritdesk_rules.model.documents import Character, Document, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr

T = TypeVar("T")
D = TypeVar("D", bound=Document)
C = TypeVar("C", bound=Character)
AnyGame = GameHooks[Any, "Scene"]
Games = Mapping[str, AnyGame]
Cache = dict[Hashable, Any]


class World(Protocol):
    """Read-only documents: the library, or the contents of one file."""

    def find(self, identity: str) -> Document | None: ...

    def party_id_of(self, identity: str) -> str | None: ...

    def pack_ids(self) -> Iterable[str]: ...


class MemoryWorld:
    """A world held in memory."""

    def __init__(self, documents: Iterable[Document] = ()) -> None:
        self.documents = {document.id: document for document in documents}

    def find(self, identity: str) -> Document | None:
        return self.documents.get(identity)

    def party_id_of(self, identity: str) -> str | None:
        parties = (each for each in self.documents.values() if isinstance(each, Party) and not each.binned)
        return next((party.id for party in parties if identity in party.members), None)

    def pack_ids(self) -> Iterable[str]:
        return [each.id for each in self.documents.values() if isinstance(each, Pack)]


class Scene:
    """A scratch copy of the world. What an action puts here is stored only if the action ends well."""

    def __init__(
        self, world: World, games: Games, dice: Dice | None = None, now: float = 0, pack_cache: Cache | None = None
    ) -> None:
        """Scenes can share a `pack_cache` for as long as the packs of their world stay the same."""
        self.world = world
        self.games = games
        self.dice = dice or Dice()
        self.now = now
        self.subject: Document | None = None  # whose packs the catalog has, beside those that are on for everyone
        self.changed: dict[str, Document] = {}
        self.entries: list[LogEntry] = []
        self.involved: set[str] = set()  # whose logs tell of the action, even if they neither roll nor change
        self._memory: Cache = {}
        self._stored_pack_cache: Cache = {} if pack_cache is None else pack_cache
        self._pack_cache = self._stored_pack_cache  # until a pack is put

    def before(self) -> "Scene":
        """The world as it was before anything was put."""
        return Scene(self.world, self.games, now=self.now, pack_cache=self._stored_pack_cache)

    def fork(self) -> "Scene":
        """A scene in which to try an action out. It has no dice, and nothing done in it is kept."""
        trial = self.before()
        trial.changed = dict(self.changed)
        trial._pack_cache = self._pack_cache
        trial._memory = self._memory
        trial.subject = self.subject
        return trial

    def about(self, subject: Document) -> "Scene":
        """A fork with another subject."""
        trial = self.fork()
        trial.subject = subject
        return trial

    def remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """For what is worked out from the scene's documents. It is forgotten when any of them is put."""
        if key not in self._memory:
            self._memory[key] = work_out()
        found: T = self._memory[key]
        return found

    def _from_packs(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """As `remembered`, for what follows from the packs alone."""
        if key not in self._pack_cache:
            self._pack_cache[key] = work_out()
        found: T = self._pack_cache[key]
        return found

    # Documents

    def find(self, identity: str) -> Document | None:
        return self.changed.get(identity) or self.world.find(identity)

    def get(self, identity: str, model: type[D]) -> D:
        document = self.find(identity)
        if not isinstance(document, model):
            raise Refusal(tr("That is no longer in the library."))
        return document

    def latest(self, document: D) -> D:
        """The document again, after something else may have put a newer version of it."""
        return cast(D, self.find(document.id) or document)

    def put(self, document: D) -> D:
        self.changed[document.id] = document
        self._memory = {}
        if isinstance(document, Pack):
            self._pack_cache = {}
        return document

    def staged(self, document: D, work: Callable[[], object]) -> D:
        """For an action whose work on other documents may read or change its own, as a hit changes a party's pool.

        The scene holds the document while the work runs, and then hands it back with whatever the work did to it.
        """
        earlier = self.changed.get(document.id)
        if self.find(document.id) is not document:
            self.put(document)
        work()
        document = self.latest(document)
        if self.changed.get(document.id) is not earlier:
            self._take_back(document.id, earlier)
        return document

    def _take_back(self, identity: str, earlier: Document | None) -> None:
        if earlier:
            self.changed[identity] = earlier
        else:
            del self.changed[identity]
        self._memory = {}

    def act_on(self, party: Party, member: C, action: "Action[C]") -> Party:
        """Runs a member's action from within one of the party's, and puts the member."""
        return self.staged(party, lambda: self.put(action(member, self)))

    def holding(self, document: Document) -> "Scene":
        """A scene to read from, in which this copy of the document is the latest."""
        if self.find(document.id) is document:
            return self
        trial = self.fork()
        trial.put(document)
        return trial

    def party_of(self, document: Document) -> Party | None:
        identity = document.id
        for each in self.changed.values():
            if isinstance(each, Party) and not each.binned and identity in each.members:
                return each
        stored = self.world.party_id_of(identity)
        party = self.world.find(stored) if stored and stored not in self.changed else None
        return party if isinstance(party, Party) else None

    def group_of(self, document: Document) -> Document:
        """The party, or the character who is in none."""
        return self.party_of(document) or document

    def changed_groups(self) -> list[Document]:
        groups = map(self.group_of, self.changed.values())
        return list({each.id: each for each in groups}.values())

    def members(self, group: Document) -> tuple[Character, ...]:
        found = map(self.find, group.members) if isinstance(group, Party) else [self.latest(group)]
        return tuple(each for each in found if isinstance(each, Character))

    def for_members(self, group: Document, model: type[C], action: "Action[C]") -> None:
        for each in self.members(group):
            if isinstance(each, model):
                self.put(action(self.latest(each), self))

    # Rules and content

    def game(self, character: Character) -> AnyGame:
        return self.games[character.game]

    def games_of(self, document: Document) -> list[AnyGame]:
        """The games whose rules reach a character: its own and its drop-in's. For anything else, all."""
        if not isinstance(document, Character):
            return list(self.games.values())
        owners = {key.partition(".")[0] for key in document.addons} - {document.game}  # a drop-in keeps an addon
        others = (self.games[each] for each in self.games if each in owners)
        return [self.game(document), *(game for game in others if game.lends_to(document))]

    def installed_packs(self) -> list[Pack]:
        """In order, whoever they reach."""

        def work_out() -> list[Pack]:
            found = map(self.find, {*self.world.pack_ids(), *self.changed})
            packs = (each for each in found if isinstance(each, Pack) and not each.binned)
            return sorted(packs, key=lambda pack: (pack.order, pack.name))

        return self._from_packs("installed", work_out)

    def packs(self, document: Document | None = None) -> list[Pack]:
        """Those that are on for everyone and those chosen for the document, in the order in which they apply."""
        return self._packs_with(self._chosen_for(document) if document else ())

    def _packs_with(self, names: tuple[str, ...]) -> list[Pack]:
        return self._from_packs(("reaching", names), lambda: packs_reaching(self.installed_packs(), names))

    def _chosen_for(self, document: Document) -> tuple[str, ...]:
        """A member has the party's too, and a party has those that all its members have."""
        if isinstance(document, Pack):
            return (document.name,)
        if isinstance(document, Party):
            return (*chosen_names(document), *self._chosen_by_all(document))
        party = self.party_of(document)
        return chosen_names(document) + (chosen_names(party) if party else ())

    def _chosen_by_all(self, party: Party) -> list[str]:
        first = next((each for each in map(self.find, party.members) if isinstance(each, Character)), None)
        names = chosen_names(first) if first else ()
        return [name for name in names if all(has_chosen(each, name) for each in self.members(party))]

    def content_packs(self) -> list[Pack]:
        """Those that the catalog draws on. For a party that includes each member's."""
        subject = self.subject and self.latest(self.subject)

        def work_out() -> list[Pack]:
            users = (subject, *self.members(subject)) if subject else ()
            names = tuple(dict.fromkeys(name for each in users for name in self._chosen_for(each)))
            return self._from_packs(
                ("with needed", names), lambda: with_needed(self._packs_with(names), self.installed_packs())
            )

        # The subject is kept with the answer, so that its id is not reused.
        return self.remembered(("content packs", id(subject)), lambda: (subject, work_out()))[1]

    def rules(self, document: Document) -> Ruleset:
        # A page asks for the same document many times. It is kept with the answer, so that its id is not reused.
        known: tuple[Ruleset, Document] | None = self._memory.get(id(document))
        if not known:
            known = self._memory[id(document)] = (self._rules(document), document)
        return known[0]

    def _rules(self, document: Document) -> Ruleset:
        party = self.party_of(document)
        names = self._chosen_for(document)
        of_packs = self._from_packs(("rules", names), lambda: _rules_of(self._packs_with(names)))
        house_rules = document.house_rules | (party.house_rules if party else {})
        if not house_rules and not document.carried_rules:
            return of_packs
        return Ruleset({**document.carried_rules, **of_packs.overrides, **house_rules})

    def catalog(self, model: type[K]) -> tuple[K, ...]:
        """All that the scene's subject may pick of one kind: the rulebook's, then the packs'."""
        packs = self.content_packs()

        def work_out() -> tuple[K, ...]:
            game = self.games.get(model.kind.partition(".")[0])
            book = [each for each in game.book_content if isinstance(each, model)] if game else []
            return merged(book, *(pack_entries(pack, model) for pack in packs))

        return self._from_packs(("catalog", model.kind, *(each.id for each in packs)), work_out)

    def problems(self, character: Character) -> tuple[Problem, ...]:
        # The character is kept with the answer, so that its id is not reused.
        return self.remembered(("problems", id(character)), lambda: (character, self._problems(character)))[1]

    def _problems(self, character: Character) -> tuple[Problem, ...]:
        found = [] if character.name else [Problem("name", tr("Choose a name."), "unfinished")]
        found += self.game(character).problems(character, self.about(character))
        return tuple(replace(each, waived=True) if each.key in character.waived else each for each in found)

    # Dice, questions and the log

    def roll(self, prompt: str, count: int, sides: int, *, key: str = "") -> tuple[int, ...]:
        """Undone dice are matched by `key`, such as "ID.attack": whose they are and what for, in no language."""
        return self._throw(Roll(prompt, count, sides, key))

    def roll_or_total(
        self, prompt: str, count: int, sides: int, *, key: str = "", net: bool = False
    ) -> tuple[int, ...] | int:
        """As `roll`, but someone with real dice may give only their total, or the net of a pool."""
        answer = self._throw(Roll(prompt, count, sides, key, "net" if net else "total"))
        return answer[1] if is_result(answer) else answer

    def _throw(self, roll: Roll) -> tuple[int, ...]:
        if roll.count > MAX_DICE:
            raise Refusal(tr("A roll can have {limit:,} dice at most.", limit=MAX_DICE))
        return self.dice.answer(roll) if roll.count > 0 else ()

    def choose(self, prompt: str, options: Sequence[str]) -> int:
        return self.dice.answer(Choice(prompt, tuple(options)))[0]

    def offer(self, prompt: str, options: Sequence[str]) -> int:
        """As `choose`, but play goes on with option 0. If the player then takes another, the action runs again."""
        return self.dice.answer(Offer(prompt, tuple(options)))[0]

    def ask_amount(self, prompt: str, low: int, high: int, suggested: int | None = None) -> int:
        return low if low == high else self.dice.answer(Amount(prompt, low, high, suggested))[0]

    def report(self, title: str, event: Event = Event.NONE) -> None:
        """Start a log entry."""
        self.entries.append(LogEntry(title=title, event=event))

    def headline(self, text: str, tone: Tone = "plain") -> None:
        """Sum up the entry that was started last, as in "Net 3"."""
        entry = self.entries.pop() if self.entries else LogEntry(title="")
        self.entries.append(entry.but(headline=text, tone=tone))

    def say(self, text: str, faces: Iterable[Face] = (), tone: Tone = "plain", private: bool = False) -> None:
        """Add a line to the entry that was started last."""
        entry = self.entries.pop() if self.entries else LogEntry(title="")
        line = Line(text=text, faces=tuple(faces), tone=tone, private=private)
        self.entries.append(entry.but(lines=(*entry.lines, line)))


def _rules_of(packs: Iterable[Pack]) -> Ruleset:
    return Ruleset({key: value for pack in packs for key, value in pack.house_rules.items()})


Action = Callable[[D, Scene], D]
