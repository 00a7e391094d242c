"""Stores what was chosen of reviewed files, as one undo step."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gritdesk.files.archive import Archive
from gritdesk.files.bundle import with_rules_in_force
from gritdesk.files.returned import Returned
from gritdesk.library import managing, origins, past
from gritdesk.library.arrivals import Arrival, Version, taking
from gritdesk.library.database import Reader, Statement
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.layout import cells_of
from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.compare.origin import Verdict
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.model.documents import Document, Pack, Party, RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


@dataclass(eq=False)
class ReviewedFile:
    returned: Returned
    arrivals: list[Arrival]
    pools: list[Comparison]  # of parties in the library whose pool was marked on a member's sheet
    new_steps: int = 0  # of an archive's journals and earlier versions

    @property
    def is_archive(self) -> bool:
        return isinstance(self.returned.bundle, Archive)

    @property
    def comparisons(self) -> list[Comparison]:
        return [*(each.comparison for each in self.arrivals if each.comparison), *self.pools]

    @property
    def differences(self) -> list[Difference]:
        return [each for comparison in self.comparisons for each in comparison.differences]

    @property
    def newcomers(self) -> list[Document]:
        return [each.document for each in self.arrivals if not each.ours]

    @property
    def adds_something(self) -> bool:
        """Apart from its differences."""
        is_binned = any(each.ours and each.ours.document.binned for each in self.arrivals)
        return bool(self.newcomers or self.new_steps or (is_binned and not self.is_archive))

    @property
    def is_older(self) -> bool:
        return any(each.is_older for each in self.arrivals)

    def unattended(self, prefer_file: bool = False) -> list[Difference]:
        """What to take where nobody can be asked."""

        def is_wanted(difference: Difference) -> bool:
            return prefer_file or difference.verdict == Verdict.NEWER

        chosen = [each for one in self.arrivals for each in one.that_can_stand(filter(is_wanted, one.differences))]
        return [*chosen, *(each for pool in self.pools for each in pool.differences if is_wanted(each))]


class StoredVersions:
    """The library's copies. Each is read once, unless the library is written to in the meantime."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._known: dict[str, Version | None] = {}
        self._as_of: object = None

    def version(self, identity: str, scene: Scene) -> Version | None:
        database = self.session.database
        now = (database.connection, database.connection.total_changes, database.value("PRAGMA data_version"))
        if now != self._as_of:
            self._known.clear()
            self._as_of = now
        if identity not in self._known:
            self._known[identity] = self._read(identity, scene)
        return self._known[identity]

    def _read(self, identity: str, scene: Scene) -> Version | None:
        if not self.session.store.body(identity) or not (stored := scene.find(identity)):
            return None
        document = with_rules_in_force(stored, scene)
        return Version(document, origins.history_of(self.session.store, document, cells_of(document, scene.games)))


class Import:
    def __init__(
        self,
        stored: StoredVersions,
        files: list[ReviewedFile],
        chosen: set[Difference],
        copied: Mapping[ReviewedFile, set[str]],
    ) -> None:
        self._stored = stored
        self.session = stored.session
        self.files = files
        self.chosen = chosen
        self._copies = {file: {each: managing.new_id() for each in ids} for file, ids in copied.items()}
        self._statements: list[Statement] = []

    def request(self) -> Request:
        shown = [file for file in self.files if not file.is_archive]
        first = next((file for file in shown if file.differences), shown[0]) if shown else None
        main = _to_show(first) if first else ""
        subject = self._copies.get(first, {}).get(main, main) if first else ""
        pictures = tuple(each for file in self.files for each in file.returned.bundle.pictures.values())
        return Request(self._label(), self._change, subject, pictures=pictures, also=self._also)

    def _label(self) -> str:
        if all(each.is_archive for each in self.files):
            return tr("Import library")
        return tr("Take in changes") if self.chosen else tr("Import")

    def _also(self, library: Reader) -> list[Statement]:
        return self._statements

    def _change(self, scene: Scene) -> None:
        """It works on the library as it is now, which another window may have changed during the review."""
        before = self.session.scene()
        foreign = past.ForeignPast(self.session.store)
        versions: dict[str, Version] = {}
        documents: dict[str, Document] = {}
        for file in self.files:
            copies = self._copies.get(file, {})
            for arrival in file.arrivals:
                identity = arrival.document.id
                if identity in copies:
                    documents[copies[identity]] = self._copy(arrival.document, file, before)
                if identity not in copies or (identity == OWN_PACK.id and arrival.ours):
                    onto = versions.get(identity) or self._stored.version(identity, before)
                    versions[identity] = arrival.merged(onto, self.chosen)
                    result = versions[identity].document
                    if not onto:
                        newcomer = _as_newcomer(result, file, before)
                        documents[identity] = managing.with_ids_replaced(newcomer, copies) if copies else newcomer
                    elif result is not onto.document or result.binned:
                        documents[identity] = _to_store(result, file, before)
                    if not self._copies:
                        self._keep_declined(arrival, file, foreign, before)
            if isinstance(file.returned.bundle, Archive):
                foreign.add_archive(file.returned.bundle, copies)
        changed = [each for each in documents.values() if each != before.find(each.id)]
        managing.put_all(scene, changed)
        for pool in (each for file in self.files for each in file.pools):
            if taken := [each for each in pool.differences if each in self.chosen]:
                scene.put(taking(pool, taken, scene.latest(pool.ours)))
        self._statements = [*self._recording(versions, bool(changed)), *foreign.storing()]

    def _recording(self, versions: Mapping[str, Version], with_step: bool) -> Iterator[Statement]:
        for identity, version in versions.items():
            yield from origins.recording(self.session.database, identity, version.history, with_step)

    def _copy(self, document: Document, file: ReviewedFile, scene: Scene) -> Document:
        copies = self._copies[file]
        parties = (each.document for each in file.arrivals if each.document.id in copies)
        goes_with_party = any(isinstance(each, Party) and document.id in each.members for each in parties)
        copy = managing.with_ids_replaced(_as_newcomer(document, file, scene), copies)
        if isinstance(copy, Pack):
            copy = copy.but(enabled=False)  # or it would override the pack that was kept
        return copy if goes_with_party else managing.named_as_a_copy(copy)

    def _keep_declined(self, arrival: Arrival, file: ReviewedFile, foreign: past.ForeignPast, scene: Scene) -> None:
        """As an earlier version, so that nothing in the file is lost."""
        declined = (each for each in arrival.differences if each not in self.chosen)
        if arrival.comparison and any(each.verdict != Verdict.DECLINED for each in declined):
            try:
                version = arrival.comparison.taking(arrival.differences)
            except Refusal:
                version = arrival.comparison.theirs
            foreign.add_version(_to_store(version, file, scene), file.returned.source, scene.now)


def _to_store(merged: Document, file: ReviewedFile, scene: Scene) -> Document:
    """Without the rules that its party and the library's packs lend it."""
    stored = scene.find(merged.id)
    if not stored:
        return _as_newcomer(merged, file, scene)
    lent = with_rules_in_force(stored, scene)
    return merged.but(
        house_rules=_own_rules(stored.house_rules, lent.house_rules, merged.house_rules),
        carried_rules=_own_rules(stored.carried_rules, lent.carried_rules, merged.carried_rules),
        binned=merged.binned and file.is_archive,
    )


def _own_rules(
    stored: Mapping[str, RuleValue], lent: Mapping[str, RuleValue], merged: Mapping[str, RuleValue]
) -> dict[str, RuleValue]:
    own = {key: value for key, value in stored.items() if key in merged}
    return own | {key: value for key, value in merged.items() if lent.get(key) != value}


def _as_newcomer(document: Document, file: ReviewedFile, scene: Scene) -> Document:
    """It carries no rule that one of the packs gives, so that switching that pack off reaches it too."""
    if file.is_archive:
        return document
    if isinstance(document, Pack):
        return document.but(
            order=max((each.order for each in scene.installed_packs() if each.id != OWN_PACK.id), default=0) + 1
        )
    packs = (*file.returned.bundle.packs, *scene.packs(document))
    given = {key: value for pack in packs for key, value in pack.house_rules.items()}
    return document.but(carried_rules={key: v for key, v in document.carried_rules.items() if given.get(key) != v})


def _to_show(file: ReviewedFile) -> str:
    """Of a party that was sent with one member, that member, unless the party itself has changed."""
    documents = file.returned.bundle.documents
    return documents[1].id if len(documents) == 2 and not file.arrivals[0].differences else documents[0].id
