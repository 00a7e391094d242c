"""The one path of every import: files are set beside the library, and what is chosen of them is one undo step."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from gritdesk.files.archive import Archive, read_archive
from gritdesk.files.bundle import Bundle, with_rules_in_force
from gritdesk.files.disk import about
from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.returned import Returned
from gritdesk.files.share_code import SharedRow
from gritdesk.library import managing, origins, past
from gritdesk.library.arrivals import Arrival, Version, taking
from gritdesk.library.database import Reader, Statement
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions import abilities, gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.compare.origin import Verdict
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.packs import changes_between
from gritdesk_rules.model.documents import Character, Document, Pack, Party, RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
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


class Review:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.files: list[ReviewedFile] = []
        self._expected: dict[str, Version] = {}  # with the sure changes of the files so far

    def add(self, returned: Returned) -> ReviewedFile:
        """Refused if it holds something whose id the library has given to another kind."""
        scene = self._session.scene()
        for arrival in self.files[-1].arrivals if self.files else ():
            sure = arrival.that_can_stand(each for each in arrival.differences if each.verdict == Verdict.NEWER)
            self._expected[arrival.document.id] = arrival.merged(arrival.ours, sure)
        bundle = returned.bundle
        arrivals = []
        for document in (*bundle.documents, *bundle.packs):
            ours = self._expected.get(document.id) or stored_version(self._session, document.id, scene)
            arrivals.append(Arrival(returned, document, ours, scene))
        pools = [Comparison(scene.latest(then), now, scene, then) for then, now in returned.parties]
        file = ReviewedFile(returned, arrivals, pools)
        if isinstance(bundle, Archive):
            file.new_steps = past.count_new_steps(self._session.database, bundle.steps)
        self.files.append(file)
        return file

    def request(self, chosen: Collection[Difference]) -> Request:
        return _Import(self._session, self.files, set(chosen), {}).request()

    def keeping_both(self) -> Request:
        """Whatever differs comes in as a copy, and the library's stays as it is."""
        copied = {file: _to_copy(file) for file in self.files}
        own_content = (each for file in self.files for each in file.arrivals if each.document.id == OWN_PACK.id)
        chosen = {each for arrival in own_content for each in arrival.differences if _only_adds(each)}
        return _Import(self._session, self.files, chosen, copied).request()


def open_archive(path: Path) -> Returned:
    archive = read_archive(path)
    with about(path):
        past.check_versions(archive)
    return Returned(path.name, archive)


def row_offered(shared: SharedRow, receiver: Character, scene: Scene, source: str) -> Returned:
    """As a file of the receiver in which only that row is new."""
    row = shared.row
    if isinstance(row, Item):
        after = gear.add_item(receiver, scene, row)
    elif shared.game == receiver.game and row.entry:
        after = abilities.grant(receiver, scene, row.entry)
    else:
        game = scene.games[shared.game].name
        raise Refusal(tr("{power} is for characters of {game}.", power=row.shown_name, game=game))
    if after == receiver:
        raise Refusal(tr("{name} has {power} already.", name=receiver.title, power=row.shown_name))
    return Returned(source, Bundle((after,)), exported=Bundle((receiver,)))


def pack_beside_the_installed(session: Session, pack: Pack) -> Pack:
    """A new version of an installed pack as a copy that is switched off. Any other as it is."""
    old = session.store.find(pack.id)
    if not isinstance(old, Pack) or old.binned or not any(changes_between(old, pack, session.games)):
        return pack
    return cast(Pack, managing.named_as_a_copy(pack)).but(id=managing.new_id(), enabled=False)


def as_a_copy(session: Session, returned: Returned) -> Request:
    """For a file that cannot be compared with the library."""
    scene = session.scene()
    documents = (*returned.bundle.documents, *returned.bundle.packs)
    file = ReviewedFile(returned, [Arrival(returned, each, None, scene) for each in documents], [])
    return _Import(session, [file], set(), {file: {each.id for each in documents if scene.find(each.id)}}).request()


def stored_version(session: Session, identity: str, scene: Scene) -> Version | None:
    if not session.store.body(identity) or not (stored := scene.find(identity)):
        return None
    document = with_rules_in_force(stored, scene)
    return Version(document, origins.history_of(session.store, document))


def _to_show(bundle: Bundle) -> str:
    """Of a party that was sent with one member, that member."""
    return bundle.documents[-1].id if len(bundle.documents) == 2 else bundle.main.id


def _only_adds(difference: Difference) -> bool:
    return difference.adds and difference.is_safe


def _to_copy(file: ReviewedFile) -> set[str]:
    """A party's copy needs members of its own. Every library has its own content, so new entries join it."""
    found = set()
    for arrival in file.arrivals:
        document = arrival.document
        if document.id == OWN_PACK.id:
            differs = not all(map(_only_adds, arrival.differences))
        else:
            differs = document.id not in bundled_packs() and bool(arrival.differences or arrival.is_older)
        if differs:
            found.add(document.id)
            found.update(document.members if isinstance(document, Party) else ())
    characters = {each.id for each in file.returned.bundle.documents}
    if found & characters and not file.is_archive:
        found |= characters
    return found


class _Import:
    def __init__(
        self,
        session: Session,
        files: list[ReviewedFile],
        chosen: set[Difference],
        copied: Mapping[ReviewedFile, set[str]],
    ) -> None:
        self.session = session
        self.files = files
        self.chosen = chosen
        self._copies = {file: {each: managing.new_id() for each in ids} for file, ids in copied.items()}
        self._statements: list[Statement] = []

    def request(self) -> Request:
        shown = [file for file in self.files if not file.is_archive]
        first = next((file for file in shown if file.differences), shown[0]) if shown else None
        main = _to_show(first.returned.bundle) if first else ""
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
                    onto = versions.get(identity) or stored_version(self.session, identity, before)
                    versions[identity] = arrival.merged(onto, self.chosen)
                    merged = _to_store(versions[identity].document, onto is None, file, before)
                    documents[identity] = managing.with_ids_replaced(merged, copies) if copies and not onto else merged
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
            foreign.add_version(_to_store(version, False, file, scene), file.returned.source, scene.now)


def _to_store(merged: Document, is_new: bool, file: ReviewedFile, scene: Scene) -> Document:
    """Without the rules that its party and the library's packs lend it."""
    stored = scene.find(merged.id)
    if is_new or not stored:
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
